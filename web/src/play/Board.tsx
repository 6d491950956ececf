import { lazy, type ReactNode, Suspense, useEffect, useLayoutEffect, useRef, useState } from "react";
import { cardArt } from "../cards/art";
import { useSettings, type ViewMode, viewMode } from "../device/settings";
import { FlatTable } from "../flat/FlatTable";
import { Guard } from "../ui/Guard";
import { toast } from "../ui/toasts";
import { promptOf } from "../world/people";
import type { Area, SurfaceProps } from "./surface";
import { useSteadyHands } from "./useSteadyHands";
import "./board.css";

const SceneView = lazy(() => import("../scene/SceneView"));

type Watching = Pick<SurfaceProps, "view" | "events" | "viewpoint" | "words">;

interface BoardProps extends Watching, Partial<Pick<SurfaceProps, "facing" | "playable" | "play">> {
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

function areaOf(element: HTMLElement): Area {
  const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = element;
  return { x, y, width, height };
}

/** The page's style sheet decides where the table and the hand go; this reports it to whatever draws them. */
function useAreas() {
  const table = useRef<HTMLDivElement>(null);
  const hand = useRef<HTMLDivElement>(null);
  const [areas, setAreas] = useState<SurfaceProps["areas"]>();
  useLayoutEffect(() => {
    const [tableSlot, handSlot] = [table.current, hand.current];
    if (!tableSlot || !handSlot) return undefined;
    const measure = () => setAreas({ table: areaOf(tableSlot), hand: areaOf(handSlot) });
    const observer = new ResizeObserver(measure);
    observer.observe(tableSlot);
    observer.observe(handSlot);
    measure();
    return () => observer.disconnect();
  }, []);
  return { table, hand, areas };
}

function Surface({ mode, ...surface }: SurfaceProps & { mode: ViewMode }) {
  // Seen from another seat it is another picture, not a movement of the cards.
  const flat = <FlatTable key={surface.viewpoint} {...surface} />;
  if (mode === "flat") return flat;

  const leave = () => viewMode.set("flat");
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

/**
 * A view of the table, with the bars and choices over it.
 * It fills the window or, where it is part of a page, its nearest positioned ancestor.
 */
export function Board({ className = "", bar, dock, cover, children, ...surface }: BoardProps) {
  const { table, hand, areas } = useAreas();
  const art = cardArt(useSettings().fourColours);
  useEffect(() => art.preload(), [art]);
  const { facing = false, playable = NOTHING, play = () => undefined } = surface;
  const steady = useSteadyHands(`${promptOf(surface.view)?.serial} ${surface.view.seat}`);

  return (
    <div className="board-frame">
      <main
        {...steady}
        className={`board ${className}`}
        data-mode={surface.mode}
        data-hand={surface.view.seat !== null || Boolean(cover)}
      >
        <div className="board-bar">{bar}</div>
        <div className="board-dock">{dock}</div>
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
