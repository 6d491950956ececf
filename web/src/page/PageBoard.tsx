import type { Point } from "feltwork-tracker";
import { Trophy } from "lucide-react";
import { type CSSProperties, useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { Motion } from "../arena/motion/Motion";
import { Playback } from "../arena/motion/Playback";
import { SHORT_MS, TimeLeft } from "../arena/TimeLeft";
import { fetchLevel } from "../ink/levels";
import { say } from "../ink/texts";
import type { BoardProps } from "../play/Board";
import { tableButtons } from "../play/Dock";
import { useSteadyHands } from "../play/useSteadyHands";
import { TableContext } from "../table/context";
import { useLoaded } from "../ui/useLoaded";
import { promptOf, seatsOf } from "../world/people";
import { childrenOf, numberOf, referenceIn, seatsIn } from "../world/tree";
import { driverFor } from "./controls";
import { PageDock } from "./PageDock";
import { PageScene } from "./PageScene";
import { Stopwatch } from "./Stopwatch";
import { type Shape, sheetOf } from "./sheets";
import { Touching } from "./Touching";
import { useMarking } from "./useMarking";
import "../arena/arena.css";
import "../ink/ink.css";
import "./page.css";

/** Until it has come, or if it is damaged, the shapes have flat colours. */
function usePicture(source?: string): ImageBitmap | undefined {
  const loaded = useLoaded(source ?? "", async () => {
    const { picture = "" } = source ? await fetchLevel(source) : {};
    const file = new Blob([Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0))]);
    return { source, bitmap: picture ? await createImageBitmap(file).catch(() => undefined) : undefined };
  }).value;
  return loaded?.source === source ? loaded?.bitmap : undefined;
}

/** With no motion, every shape is where it was drawn. */
function useScene(motion?: Motion) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [scene, setScene] = useState<PageScene>();
  const [stuck, setStuck] = useState(0);
  useEffect(() => {
    if (!canvas.current) return undefined;
    const made = new PageScene(canvas.current, motion?.playback ?? new Playback(), setStuck);
    const unwatch = motion?.watch((changed) => changed && made.request());
    setScene(made);
    return () => {
      unwatch?.();
      made.dispose();
    };
  }, [motion]);
  return { canvas, scene, stuck };
}

/** A game whose arena is a page, in the place of a table of cards. */
export default function PageBoard({ view, words, className = "", bar, dock, children }: BoardProps) {
  // A replay has no table, and a practice table has no link.
  const table = useContext(TableContext);
  const link = table?.link;
  const motion = link && Motion.of(link);
  const { game } = view.world;
  const [[arena], [page = game]] = [childrenOf(game, "arena"), childrenOf(game, "page")];
  const sheet = useMemo(() => sheetOf(page), [page]);
  const picture = usePicture(sheet.source);
  const { canvas, scene, stuck } = useScene(motion);
  const steady = useSteadyHands(`${promptOf(view)?.serial} ${view.seat}`);

  const locked = Boolean(arena?.locked);
  const plays = Boolean(dock && link && table.voice && tableButtons(table) === undefined);
  const seated = plays && view.seat !== null;
  const driver = useMemo(() => (seated && link ? driverFor(link) : undefined), [seated, link]);
  const marking = useMarking(table, plays && !locked);
  // Bots that kept still are no winners to name.
  const allWon = seatsIn(numberOf(game, "winners")).length === seatsOf(view).length;
  const still = marking.step !== undefined;
  const title = sheet.name ?? words.thing(referenceIn(page.level) ?? -1);
  const [clock = 0, ends, since] = [
    numberOf(arena, "clock"),
    numberOf(arena, "ends"),
    numberOf(page, "since"),
  ];

  useLayoutEffect(() => {
    const names = seatsOf(view).map(({ seat }) => (seat === view.seat ? "" : words.seat(seat)));
    scene?.show({ sheet, picture, still, names });
  }, [scene, sheet, picture, still, view, words]);

  function tap(point: Point, shape?: Shape) {
    if (still) marking.tap(point, shape);
    else if (shape && !locked) table?.command(table.voice, { command: "flip", shape: shape.id });
  }

  return (
    <div className="board-frame">
      <main {...steady} className={`board page ${className}`} data-mode="flat">
        <div className="board-bar">{bar}</div>
        <div className="page-stand">
          <header className="page-heading">
            <h2 className="clipped">{title}</h2>
            {sheet.best !== undefined && (
              <span className="page-best">
                <Trophy role="img" aria-hidden={false} aria-label={say("best")} />
                {words.value("best_ms", sheet.best)}
              </span>
            )}
            {motion && locked && !page.held && since !== undefined && <Stopwatch {...{ motion, since }} />}
          </header>
          <div className="page-room">
            <div
              className="leaf page-leaf"
              style={{ "--aspect": sheet.width / sheet.height } as CSSProperties}
            >
              <canvas
                ref={canvas}
                role="img"
                aria-label={say("page.shapes", { count: sheet.shapes.length })}
              />
              {scene && plays && <Touching {...{ scene, sheet, tap }} driver={still ? undefined : driver} />}
            </div>
          </div>
        </div>
        {ends !== undefined && Boolean(page.held) && ends - clock < SHORT_MS && (
          <TimeLeft key={ends} {...{ clock, ends, motion }} stereo={false} />
        )}
        {dock && (
          <div className="board-dock">
            {plays ? <PageDock {...{ sheet, title, locked, stuck, driver, marking }} /> : dock}
          </div>
        )}
        <div className="board-table">{!allWon && children}</div>
      </main>
    </div>
  );
}
