import type { CSSProperties } from "react";
import { useSettings } from "../device/settings";
import { FlatSights, GameBoards } from "../flat/FlatTable";
import { Nameplate } from "../flat/Nameplate";
import { Piece } from "../flat/Piece";
import { Placings } from "../flat/Placings";
import { useGameArt } from "../pictures/useGameArt";
import type { Area } from "../play/surface";
import { useTable } from "../table/context";
import { doubtOf } from "./doubt";
import { Glows, TablePicture, Targets, TurnLight } from "./lights";
import { QuestionOnTable } from "./Question";
import { trueStageOf } from "./staging";
import "../flat/flat.css";
import "./surface.css";

interface RealSurfaceProps {
  size: Pick<Area, "width" | "height">;
  /** It is the table's screen, which a camera may be looking at, and not one person's phone. */
  shared: boolean;
}

const NOTHING: ReadonlySet<number> = new Set();

/** The real table from above. Only the answer to a question is tapped on it: a sleeve or a card may be lying there. */
export function RealSurface({ size, shared }: RealSurfaceProps) {
  const { view, events, words } = useTable();
  const { upright, largePrint, projector } = useSettings();
  const art = useGameArt(view, words);
  const table = { x: 0, y: 0, width: size.width, height: size.height };
  const facing = shared && !upright;
  const projected = shared && projector;
  const stage = trueStageOf({
    view,
    facing,
    largePrint,
    viewpoint: shared ? 0 : (view.seat ?? 0),
    areas: { table, hand: { ...table, height: 0 } },
    projected,
  });
  const { scale, zoom, sideRoom, plates, sprites, grounds } = stage;
  const doubt = doubtOf(view);
  const taker = events.find(({ kind }) => kind === "trick_won")?.seat;
  const winner = plates.find(({ seat }) => seat.seat === taker);
  const sizes = { "--zoom": zoom, "--side-room": `${sideRoom}px`, "--mm": `${scale}px` } as CSSProperties;

  return (
    <div className="flat-table real-surface" data-slanted={stage.slanted} style={sizes}>
      <TablePicture {...{ view, stage, projected }} />
      <TurnLight {...{ view, stage }} />
      <GameBoards {...{ view, art, grounds }} />
      <Glows {...{ view, stage }} />
      <ul aria-label={words.client.say("players.title")}>
        {plates.map((plate) => (
          <Nameplate
            key={plate.seat.seat}
            {...{ plate, view, words, art, facing }}
            playable={NOTHING}
            play={() => undefined}
          />
        ))}
      </ul>
      {sprites
        .sort((a, b) => a.piece.id - b.piece.id)
        .map((sprite) => (
          <Piece
            key={sprite.piece.id}
            focused={false}
            label={sprite.faceUp ? words.thing(sprite.piece.id) : undefined}
            {...{ sprite, art, winner }}
          />
        ))}
      <Placings {...{ view, grounds }} />
      <FlatSights {...{ view, grounds }} playable={NOTHING} />
      {doubt && <QuestionOnTable {...{ doubt, stage, shared, facing }} />}
      {shared && <Targets {...{ view, stage }} />}
    </div>
  );
}
