import { type CSSProperties, useMemo, useState } from "react";
import { useSettings } from "../device/settings";
import type { SurfaceProps } from "../play/surface";
import { type Drag, HandTargets } from "./HandTargets";
import { Nameplate } from "./Nameplate";
import { Piece, type Tone } from "./Piece";
import { type Sprite, stageOf } from "./stage";
import "./flat.css";

/** How far a card that may be played stands out of the hand, in millimetres. */
const PLAYABLE_LIFT = 9;
const DRAG = { height: 30, degreesPerPixel: 0.08 };

/** The table from above, in DOM and SVG. */
export function FlatTable({
  view,
  events,
  viewpoint,
  facing,
  areas,
  words,
  art,
  playable,
  play,
}: SurfaceProps) {
  const { largePrint } = useSettings();
  const [drag, setDrag] = useState<Drag>();
  const [focused, setFocused] = useState<number>();
  const { sprites, plates, zoom, sideRoom } = useMemo(
    () => stageOf({ view, viewpoint, facing, areas, largePrint }),
    [view, viewpoint, facing, areas, largePrint],
  );
  const taker = events.find(({ kind }) => kind === "trick_won")?.seat;
  const winner = plates.find(({ seat }) => seat.seat === taker);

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

  // The cards keep one order in the document, since moving an element would cut its animation short.
  const byId = [...sprites].sort((a, b) => a.card.id - b.card.id);
  return (
    <div className="flat-table" style={{ "--zoom": zoom, "--side-room": `${sideRoom}px` } as CSSProperties}>
      <ul aria-label={words.client.say("players.title")}>
        {plates.map((plate) => (
          <Nameplate key={plate.seat.seat} {...{ plate, view, words, facing }} />
        ))}
      </ul>
      {byId.map((sprite) => (
        <Piece
          key={sprite.card.id}
          sprite={handled(sprite)}
          tone={toneOf(sprite)}
          focused={sprite.own && focused === sprite.card.id}
          label={labelOf(sprite)}
          {...{ art, winner }}
        />
      ))}
      {view.seat !== null && (
        <HandTargets
          hand={sprites.filter(({ own }) => own)}
          onDrag={setDrag}
          onFocus={setFocused}
          {...{ words, playable, play }}
        />
      )}
    </div>
  );
}
