// How pieces answer to their player, in every view: which stand out, which is held, and what each is called.
import { useState } from "react";
import { useHinted } from "../advice/hinted";
import type { SurfaceProps } from "../play/surface";
import type { Words } from "../texts/words";
import { isHand, type Piece, type Zone } from "../world/zones";
import type { Drag } from "./HandTargets";
import type { Sprite } from "./sprites";

export type Tone = "playable" | "refused" | "held";

/** How far a card that may be played, or is hinted at, stands out of the hand, in millimetres. */
const PLAYABLE_LIFT = 9;
const HINTED_LIFT = 15;
const DRAG = { height: 30, degreesPerPixel: 0.08 };

export function useHandling({
  view,
  playable,
  picked,
  words,
}: Pick<SurfaceProps, "view" | "playable" | "picked" | "words">) {
  const hint = useHinted();
  const [drag, onDrag] = useState<Drag>();
  const [focused, onFocus] = useState<number>();

  function toneOf({ piece, zone, own }: Sprite): Tone | undefined {
    if (!own) return undefined;
    if (drag?.piece === piece.id) return "held";
    if (playable.has(piece.id)) return "playable";
    const passedOver = zone.pieces.some(({ id }) => playable.has(id));
    return passedOver || (playable.size > 0 && piece.id in view.refusals) ? "refused" : undefined;
  }

  /** A card of the hand that has the keyboard's focus, is picked up, or is hinted at. */
  const isSingledOut = ({ piece: { id }, own }: Sprite) =>
    own && (id === focused || id === picked || hint.marks(id));

  function handled(sprite: Sprite): Sprite {
    const tone = toneOf(sprite);
    const lift = hint.marks(sprite.piece.id)
      ? HINTED_LIFT
      : playable.has(sprite.piece.id)
        ? PLAYABLE_LIFT
        : 0;
    const y = sprite.y - (sprite.own ? lift * sprite.scale : 0);
    if (tone !== "held" || !drag) return { ...sprite, y };
    const angle = sprite.angle - drag.dx * DRAG.degreesPerPixel;
    return { ...sprite, x: sprite.x + drag.dx, y: y + drag.dy, angle, height: DRAG.height };
  }

  /** Only for what lies in the open: of a pile, its top card. */
  function labelOf({ piece, own, faceUp, zone }: Sprite): string | undefined {
    const buried = piece.kind === "card" && zone.arrange === "pile" && zone.pieces.at(-1)?.id !== piece.id;
    return own || !faceUp || buried ? undefined : nameInPlace(piece, zone, words);
  }

  return { toneOf, handled, labelOf, isSingledOut, onDrag, onFocus };
}

/** The game's word for each of these that holds of a piece, if it has one. */
const STATES = ["held", "dimmed"];

/** A piece's name, with who played it or where it is. */
export function nameInPlace(piece: Piece, zone: Zone, words: Words): string {
  const seat = zone.arrange === "thrown" ? piece.by : isHand(zone) ? zone.seat : undefined;
  const place = seat === undefined ? words.thing(zone.id) : words.seat(seat);
  const states = STATES.flatMap((state) => (piece.node[state] && words.game.find(`state.${state}`)) || []);
  const thing = [words.thing(piece.id), ...states].join(", ");
  return place ? words.client.say("thing.at", { place, thing }) : thing;
}
