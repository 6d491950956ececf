import { type CSSProperties, lazy, type ReactNode, Suspense } from "react";
import { useSettings, type ViewMode } from "../device/settings";
import { FlatTable } from "../flat/FlatTable";
import { handRows } from "../flat/hands";
import { useGameArt } from "../pictures/useGameArt";
import { Guard } from "../ui/Guard";
import { toast } from "../ui/toasts";
import { hasArena, hasPage } from "../world/arena";
import { promptOf } from "../world/people";
import { isHand, isUpright, zonesOf } from "../world/zones";
import { isTold, Story } from "./Story";
import type { SurfaceProps } from "./surface";
import { useAreas, useTallest } from "./useAreas";
import { useSteadyHands } from "./useSteadyHands";
import { giveUpMode } from "./viewModes";
import "./board.css";

const ArenaBoard = lazy(() => import("../arena/ArenaBoard"));
const PageBoard = lazy(() => import("../page/PageBoard"));
const SceneView = lazy(() => import("../scene/SceneView"));

type Watching = Pick<SurfaceProps, "view" | "events" | "viewpoint" | "words">;

export interface BoardProps
  extends Watching,
    Partial<Pick<SurfaceProps, "facing" | "playable" | "picked" | "inspected" | "play">> {
  mode: ViewMode;
  className?: string;
  bar?: ReactNode;
  /** Between the table and the hand. */
  dock?: ReactNode;
  /** In the hand's place. */
  cover?: ReactNode;
  /** Laid over the middle of the table. */
  children?: ReactNode;
}

const NOTHING: ReadonlySet<number> = new Set();

function Surface({ mode, ...surface }: SurfaceProps & { mode: ViewMode }) {
  // Seen from another seat it is another picture, not a movement of the cards.
  const flat = <FlatTable key={surface.viewpoint} {...surface} />;
  if (mode === "flat") return flat;

  const leave = () => giveUpMode(mode);
  const giveUp = () => {
    toast(surface.words.client.say("view.failed"));
    leave();
  };
  return (
    <Guard fallback={flat} onFailure={giveUp}>
      <Suspense fallback={flat}>
        <SceneView {...surface} mode={mode} leave={leave} />
      </Suspense>
    </Guard>
  );
}

function CardBoard({ className = "", bar, dock, cover, children, ...surface }: BoardProps) {
  const { table, hand, areas } = useAreas();
  const { slot, tallest } = useTallest();
  const { largePrint } = useSettings();
  const art = useGameArt(surface.view, surface.words);
  const { view, words, facing = false, playable = NOTHING, play = () => undefined } = surface;
  const steady = useSteadyHands(`${promptOf(view)?.serial} ${view.seat}`);
  const told = isTold(view);
  const own = zonesOf(view).find((zone) => isHand(zone) && zone.seat === view.seat);
  const rows = handRows(own?.pieces.length ?? 0, areas?.hand.width ?? Infinity, largePrint);

  return (
    <div className="board-frame">
      <main
        {...steady}
        className={`board ${className}`}
        data-mode={surface.mode}
        data-hand={Boolean(own || cover)}
        data-told={told}
        data-upright={isUpright(view)}
        style={{ "--hand-rows": rows, "--tallest-dock": `${tallest}px` } as CSSProperties}
      >
        <div className="board-bar">{bar}</div>
        <div className="board-dock" ref={slot}>
          {told && dock && <Story {...{ view, words }} />}
          {dock}
        </div>
        <div className="board-hand" ref={hand}>
          {cover}
        </div>
        <div className="board-surface">
          {areas && <Surface {...surface} {...{ areas, art, facing, playable, play }} />}
        </div>
        <div className="board-table" ref={table}>
          {children}
        </div>
      </main>
    </div>
  );
}

/**
 * A view of the table, with the bars and choices over it.
 * It fills the window or, where it is part of a page, its nearest positioned ancestor.
 */
export function Board(props: BoardProps) {
  if (!hasArena(props.view)) return <CardBoard {...props} />;
  return <Suspense>{hasPage(props.view) ? <PageBoard {...props} /> : <ArenaBoard {...props} />}</Suspense>;
}
