import { X } from "lucide-react";
import { useEffect, useState } from "react";
import { Standings } from "../arena/Standings";
import { NO_KEYS } from "../device/keys";
import { useSettings } from "../device/settings";
import { RoundTable } from "../lobby/RoundTable";
import { pictureUrl } from "../mats/designs";
import { Board } from "../play/Board";
import { DeviceShelf } from "../play/DeviceShelf";
import { Notices, Scoreboard } from "../play/Scoreboard";
import { Status } from "../play/Status";
import { isTold, Story } from "../play/Story";
import { useViewMode } from "../play/viewModes";
import { CameraButton } from "../real/Cameras";
import { RealBoard } from "../real/RealBoard";
import { Outcome } from "../sheet/Outcome";
import { Sheet } from "../sheet/Sheet";
import { useTable } from "../table/context";
import { HowToJoin, TableQr } from "../table/Invitation";
import { TableFrame } from "../table/TableFrame";
import { IconButton } from "../ui/controls";
import { hasArena } from "../world/arena";
import { matOf } from "../world/mat";
import { hasRealCards, teamsOf } from "../world/people";
import { sheetLiesOpen, sidesOf } from "../world/scores";
import { eyesOf, wantedTargets } from "../world/surface";
import { LiveBorder } from "./LiveBorder";
import { Tools } from "./Tools";
import { useCursorTaps } from "./useCursorTaps";
import { useSpeech } from "./useSpeech";
import { type TrueScale, useTrueScale } from "./useTrueScale";
import "./screen.css";

const LINES_SHOWN = 5;

interface ScreenProps {
  showMat?(): void;
  trueScale?: TrueScale;
}

function Gathering(props: ScreenProps) {
  const { view, words } = useTable();
  return (
    <main className="screen-lobby">
      <div className="screen-welcome">
        <p className="wordmark">Feltwork</p>
        <h1>{words.game.say("name")}</h1>
        <HowToJoin />
        <ul>
          {teamsOf(view).map(({ team }) => (
            <li key={team} data-team={team}>
              <span className="team-dot" /> {words.team(team)}
            </li>
          ))}
        </ul>
        <Tools {...props} />
      </div>
      <RoundTable />
    </main>
  );
}

function Game(props: ScreenProps) {
  const { view, events, words } = useTable();
  const { upright } = useSettings();
  const side = (
    <aside className="screen-side">
      <h1>{words.game.say("name")}</h1>
      {sidesOf(view).length > 0 && <Scoreboard view={view} words={words} />}
      {hasArena(view) && <Standings view={view} words={words} />}
      <Notices view={view} words={words} />
      <Status />
      <DeviceShelf />
      {isTold(view) && <Story view={view} words={words} />}
      {sheetLiesOpen(view) && (
        <div className="paper screen-sheet">
          <Sheet view={view} words={words} latest={LINES_SHOWN} />
        </div>
      )}
      <div className="paper screen-invitation">
        <TableQr />
        <HowToJoin />
      </div>
      {hasArena(view) && eyesOf(view).length > 0 && <CameraButton />}
      <Tools {...props} />
    </aside>
  );
  return (
    <Board
      className="screen"
      mode={useViewMode()}
      viewpoint={0}
      facing={!upright}
      bar={side}
      {...{ view, events, words }}
    >
      <Outcome view={view} words={words} />
    </Board>
  );
}

/** Kept with the tab's history entry, which outlasts a rematch and a reload but not a visit to another table. */
function useMat(): [boolean, (shown: boolean) => void] {
  const [mat, setMat] = useState(history.state?.mat === true);
  function keep(shown: boolean) {
    history.replaceState({ ...history.state, mat: shown }, "");
    setMat(shown);
  }
  return [mat, keep];
}

function Screen() {
  const { code, view, words } = useTable();
  const { projector } = useSettings();
  const [mat, setMat] = useMat();
  const trueScale = useTrueScale();
  useSpeech();
  useCursorTaps(view);
  // Fetched now, so that a panel opens even while the host is away.
  useEffect(() => void import("../panels/Panels").catch(() => undefined), []);
  const live = matOf(view).design === "screen";
  if (mat && !live) {
    return (
      <main className="screen-mat light">
        <img src={pictureUrl(code, matOf(view))} alt={words.client.say("mat.picture")} />
        <IconButton icon={X} label={words.client.say("mat.hide")} onClick={() => setMat(false)} />
      </main>
    );
  }
  const settingUp = projector || wantedTargets(view).length > 0;
  if (trueScale?.on || (hasRealCards(view) && (view.status !== "waiting" || settingUp))) {
    const heading = <h1>{words.game.say("name")}</h1>;
    return <RealBoard shared heading={heading} tools={<Tools trueScale={trueScale} />} />;
  }
  const Stage = view.status === "waiting" ? Gathering : Game;
  if (live)
    return (
      <LiveBorder>
        <Stage />
      </LiveBorder>
    );
  return <Stage showMat={() => setMat(true)} trueScale={trueScale} />;
}

/** The table for everyone to see. It connects with no token, whatever this browser holds, so it has no secrets. */
export default function ScreenPage({ code }: { code: string }) {
  return (
    <TableFrame code={code} keys={NO_KEYS}>
      <Screen />
    </TableFrame>
  );
}
