import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { ReviewButton } from "../advice/ReviewButton";
import { useSettings } from "../device/settings";
import { useStore } from "../device/store";
import { DeviceShelf } from "../play/DeviceShelf";
import { Notices, Scoreboard } from "../play/Scoreboard";
import { Outcome } from "../sheet/Outcome";
import { Sheet } from "../sheet/Sheet";
import { useTable } from "../table/context";
import { HowToJoin, TableQr } from "../table/Invitation";
import { linesOf, sidesOf } from "../world/scores";
import { keepsScoreOnly, wantedTargets } from "../world/surface";
import { AlsoCount } from "./AlsoCount";
import { CameraButton } from "./Cameras";
import { Controls } from "./Controls";
import { FittingControls, FittingHandles } from "./Fitting";
import { fittedCorner, keystone, transformTo } from "./keystone";
import { RealSurface } from "./RealSurface";
import { say } from "./texts";
import "./board.css";
import "./controls.css";

const LINES_SHOWN = 4;

function useSize() {
  const slot = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const element = slot.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() =>
      setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { slot, size };
}

/** Before the match, the screen shows the table so that a camera or a projector can be set up. */
function SettingUp() {
  const { view } = useTable();
  return (
    <section className="real-controls">
      {wantedTargets(view).length > 0 && <p className="prompt-help centred">{say("targets.help")}</p>}
      <div className="paper stack real-choices">
        <TableQr />
        <HowToJoin />
      </div>
    </section>
  );
}

interface RealBoardProps {
  /** It is the table's screen, and not one person's phone. */
  shared: boolean;
  /** Over the scores. */
  heading: ReactNode;
  /** Under them. */
  tools?: ReactNode;
}

/** A game with real cards: the table true to scale, the scores on one side, and what is asked on the other. */
export function RealBoard({ shared, heading, tools }: RealBoardProps) {
  const { view, words } = useTable();
  const projected = useSettings().projector && shared;
  const quad = useStore(keystone);
  const corner = useStore(fittedCorner);
  const { slot, size } = useSize();
  const fitting = projected && corner !== undefined;
  const scoreOnly = keepsScoreOnly(view);
  const transform = projected && size ? transformTo(quad, size.width, size.height) : undefined;
  const Side = view.status === "waiting" ? SettingUp : Controls;

  return (
    <main className="real-board" data-shared={shared} data-projected={projected} data-fitting={fitting}>
      <div className="real-scores">
        {heading}
        {sidesOf(view).length > 0 && <Scoreboard {...{ view, words }} />}
        <Notices {...{ view, words }} />
        <DeviceShelf />
        <AlsoCount />
        {linesOf(view).length > 0 && !scoreOnly && (
          <div className="paper real-sheet">
            <Sheet {...{ view, words }} latest={LINES_SHOWN} />
          </div>
        )}
      </div>
      <div className="real-table" ref={slot}>
        <div className="real-felt" style={{ transform }}>
          {size && !scoreOnly && <RealSurface {...{ size, shared }} />}
          {scoreOnly && view.status !== "over" && (
            <div className="outcome paper">
              <Sheet {...{ view, words }} />
            </div>
          )}
          <Outcome {...{ view, words }}>
            <ReviewButton />
          </Outcome>
        </div>
        {fitting && <FittingHandles />}
      </div>
      {fitting ? <FittingControls corner={corner} /> : <Side />}
      <div className="real-tools">
        {!scoreOnly && <CameraButton />}
        {tools}
      </div>
    </main>
  );
}
