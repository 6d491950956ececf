// How cards answer to their player, in every view: which stand out, which is held, and what each is called.
import { useState } from "react";
import type { SurfaceProps } from "../play/surface";
import type { Drag } from "./HandTargets";
import type { Sprite } from "./stage";

export type Tone = "playable" | "refused" | "held";

/** How far a card that may be played stands out of the hand, in millimetres. */
const PLAYABLE_LIFT = 9;
const DRAG = { height: 30, degreesPerPixel: 0.08 };

export function useHandling({ playable, words }: Pick<SurfaceProps, "playable" | "words">) {
  const [drag, onDrag] = useState<Drag>();
  const [focused, onFocus] = useState<number>();

  function toneOf({ card, own }: Sprite): Tone | undefined {
    if (own && drag?.piece === card.id) return "held";
    if (playable.has(card.id)) return "playable";
    return own && playable.size > 0 ? "refused" : undefined;
  }

  function handled(sprite: Sprite): Sprite {
    const tone = toneOf(sprite);
    const y = sprite.y - (playable.has(sprite.card.id) ? PLAYABLE_LIFT * sprite.scale : 0);
    if (tone !== "held" || !drag) return { ...sprite, y };
    const angle = sprite.angle - drag.dx * DRAG.degreesPerPixel;
    return { ...sprite, x: sprite.x + drag.dx, y: y + drag.dy, angle, height: DRAG.height };
  }

  function labelOf({ card, own, faceUp, zone }: Sprite): string | undefined {
    if (own || !faceUp || !card.face) return undefined;
    return words.say("card.of", { seat: card.by ?? zone.seat, card: card.face });
  }

  return { toneOf, handled, labelOf, focused, onDrag, onFocus };
}
