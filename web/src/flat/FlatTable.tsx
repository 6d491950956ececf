import { type CSSProperties, useMemo } from "react";
import { useSettings } from "../device/settings";
import { PictureView } from "../pictures/PictureView";
import type { SurfaceProps } from "../play/surface";
import { boardsOf, within } from "../world/zones";
import { HandTargets } from "./HandTargets";
import { useHandling } from "./handling";
import { Nameplate } from "./Nameplate";
import { Piece } from "./Piece";
import { Placings } from "./Placings";
import { type Sighted, SightsView, sightPaths, sightsOn } from "./Sights";
import { type Stage, stageOf } from "./stage";
import { TableTargets, targetsOf } from "./TableTargets";
import "./flat.css";

export function GameBoards({
  view,
  art,
  grounds,
}: Pick<SurfaceProps, "view" | "art"> & Pick<Stage, "grounds">) {
  return boardsOf(view).map((board) => {
    const { x, y, angle, scale } = grounds.get(board.id) ?? { ...board, scale: 0 };
    const style = { left: x, top: y, width: board.width * scale, rotate: `${-angle}deg` };
    return (
      <div key={board.id} className="game-board" style={style}>
        <PictureView picture={art.board(board)} />
      </div>
    );
  });
}

export function FlatSights({ grounds, ...surface }: Sighted & Pick<Stage, "grounds">) {
  const paths = sightPaths(sightsOn(surface), (id, across, down) => {
    const ground = grounds.get(id);
    if (!ground) return undefined;
    const { width, height, scale } = ground;
    return within(ground, { x: (across * width * scale) / 2, y: (down * height * scale) / 2, angle: 0 });
  });
  return paths.some(Boolean) && <SightsView paths={paths} />;
}

/** The table from above, in DOM and SVG. */
export function FlatTable(surface: SurfaceProps) {
  const { view, events, viewpoint, facing, areas, words, art, playable, picked, play } = surface;
  const { largePrint } = useSettings();
  const { toneOf, handled, labelOf, isSingledOut, onDrag, onFocus } = useHandling(surface);
  const stage = useMemo(
    () => stageOf({ view, viewpoint, facing, areas, largePrint }),
    [view, viewpoint, facing, areas, largePrint],
  );
  const { sprites, plates, grounds, zoom, sideRoom } = stage;
  const taker = events.find(({ kind }) => kind === "trick_won")?.seat;
  const winner = plates.find(({ seat }) => seat.seat === taker);
  const hand = sprites.filter(({ own }) => own);

  // The pieces keep one order in the document, since moving an element would cut its animation short.
  const byId = [...sprites].sort((a, b) => a.piece.id - b.piece.id);
  return (
    <div className="flat-table" style={{ "--zoom": zoom, "--side-room": `${sideRoom}px` } as CSSProperties}>
      <GameBoards {...{ view, art, grounds }} />
      <ul aria-label={words.client.say("players.title")}>
        {plates.map((plate) => (
          <Nameplate key={plate.seat.seat} plate={plate} {...surface} />
        ))}
      </ul>
      {byId.map((sprite) => (
        <Piece
          key={sprite.piece.id}
          sprite={handled(sprite)}
          tone={toneOf(sprite)}
          focused={isSingledOut(sprite)}
          label={labelOf(sprite)}
          {...{ art, winner }}
        />
      ))}
      <Placings {...{ view, grounds }} />
      <FlatSights {...surface} grounds={grounds} />
      <TableTargets targets={targetsOf(stage, surface)} {...{ words, playable, picked, play }} />
      {hand.length > 0 && <HandTargets {...{ hand, words, playable, play, onDrag, onFocus }} />}
    </div>
  );
}
