import { type CSSProperties, useMemo } from "react";
import { useSettings } from "../device/settings";
import type { SurfaceProps } from "../play/surface";
import { HandTargets } from "./HandTargets";
import { useHandling } from "./handling";
import { Nameplate } from "./Nameplate";
import { Piece } from "./Piece";
import { stageOf } from "./stage";
import "./flat.css";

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
  const { toneOf, handled, labelOf, focused, onDrag, onFocus } = useHandling({ playable, words });
  const { sprites, plates, zoom, sideRoom } = useMemo(
    () => stageOf({ view, viewpoint, facing, areas, largePrint }),
    [view, viewpoint, facing, areas, largePrint],
  );
  const taker = events.find(({ kind }) => kind === "trick_won")?.seat;
  const winner = plates.find(({ seat }) => seat.seat === taker);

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
          {...{ words, playable, play, onDrag, onFocus }}
        />
      )}
    </div>
  );
}
