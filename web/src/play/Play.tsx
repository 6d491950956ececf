import { lazy, Suspense } from "react";
import { Hinted } from "../advice/hinted";
import { ReviewButton } from "../advice/ReviewButton";
import { useHint } from "../advice/useHint";
import { Outcome } from "../sheet/Outcome";
import { useTable } from "../table/context";
import { TopBar } from "../table/TopBar";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { hasPage } from "../world/arena";
import { sidesOf } from "../world/scores";
import { Board } from "./Board";
import { Choices } from "./Choices";
import { Cover } from "./Cover";
import { DeviceShelf } from "./DeviceShelf";
import { Dock } from "./Dock";
import { Inspection } from "./Inspection";
import { Notices, Scoreboard } from "./Scoreboard";
import { type Tapping, useTapping } from "./useTapping";
import { useViewMode } from "./viewModes";

const Caster = lazy(() => import("../devices/Caster"));

/** The scores, which open the sheet. A game that keeps none has its name there, which opens the rules. */
function Heading() {
  const { view, words, open } = useTable();
  const scored = sidesOf(view).length > 0;
  const title = words.client.say(scored ? "sheet.title" : "rules.title");
  return (
    <button
      type="button"
      className="score-button"
      title={title}
      onClick={() => open(scored ? "sheet" : "rules")}
    >
      <span className="unseen">{title}: </span>
      <Scoreboard view={view} words={words} />
    </button>
  );
}

/** What the last tap may mean, which on an occupied square can also be to pick up the piece there. */
function Ways({ intent: { piece }, ways, settle, choose }: Tapping) {
  const { words } = useTable();
  const title = piece === undefined ? words.say("hand.how") : words.thing(piece);
  return (
    <Dialog title={title} onClose={() => settle()}>
      <Choices actions={ways} onChoose={choose} />
      {piece !== undefined && (
        <Button onClick={() => settle({ piece })}>{words.game.find("step.instead") ?? title}</Button>
      )}
    </Dialog>
  );
}

/** The game as a player, a spectator or an owner without a seat sees it. */
export default function Play() {
  const { view, events, words, cover } = useTable();
  const mode = useViewMode();
  const tapping = useTapping();
  const hinting = useHint(tapping);
  const { picked, inspected, ways, aimed, playable, play, settle } = tapping;

  const bar = (
    <>
      <TopBar flatOnly={hasPage(view)}>
        <Heading />
      </TopBar>
      <Notices view={view} words={words} />
      <DeviceShelf />
      {inspected !== undefined && <Inspection id={inspected} />}
    </>
  );

  return (
    <Hinted.Provider value={hinting.hint?.action}>
      <Board
        {...{ view, events, words, mode, playable, picked, play, bar }}
        inspected={inspected ?? null}
        viewpoint={view.seat ?? cover?.from.seat ?? 0}
        dock={<Dock {...{ tapping, hinting }} />}
        cover={cover && view.status === "playing" && <Cover {...cover} />}
      >
        <Outcome view={view} words={words}>
          <ReviewButton />
        </Outcome>
        {ways.length > 0 && <Ways {...tapping} />}
        <Suspense>{aimed && <Caster action={aimed} close={() => settle()} />}</Suspense>
      </Board>
    </Hinted.Provider>
  );
}
