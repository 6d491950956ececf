// Pieces as they lie on a screen. Lengths here are CSS pixels, and a scale is pixels for each millimetre.
import { arrangeZone, type FanStyle, type Placement } from "../layout/arrange";
import type { SurfaceProps } from "../play/surface";
import { type Spot, within, type Zone } from "../world/zones";

export interface Sprite extends Placement {
  scale: number;
  layer: number;
  /** In the hand of the seat that holds this screen. */
  own: boolean;
}

export interface Staging extends Pick<SurfaceProps, "view" | "viewpoint" | "facing" | "areas"> {
  largePrint: boolean;
}

interface Frame extends Spot {
  scale: number;
  layer: number;
  own?: boolean;
}

export const LAYERS = { pile: 1, otherHand: 110, tucked: 150, thrown: 300, shown: 400, ownHand: 500 };

/** The least that a finger can be asked to hit. */
export const TARGET = 44;

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

export function place(zone: Zone, { scale, layer, own = false, ...frame }: Frame, fan?: FanStyle): Sprite[] {
  return arrangeZone(zone, fan).map((placed, index) => ({
    ...placed,
    ...within(frame, { x: placed.x * scale, y: placed.y * scale, angle: placed.angle }),
    // A board turns to face its player, but the pieces on it stay upright.
    ...(placed.piece.kind !== "card" && { angle: placed.angle }),
    scale: scale * placed.size,
    layer: layer + index,
    own,
  }));
}
