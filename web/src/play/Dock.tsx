import { EyeOff, History, MessageCircle, Pencil, Play, RotateCcw, Undo2 } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { HintButton, HintLine } from "../advice/HintLine";
import type { Hinting } from "../advice/useHint";
import { pointsByCamera } from "../device/companion";
import { useStore } from "../device/store";
import { PageLink } from "../routes";
import { type Table, useTable } from "../table/context";
import { Button, IconButton } from "../ui/controls";
import { hasArena } from "../world/arena";
import { measureOf } from "../world/devices";
import { promptOf, seatsOf, type Vote, voteOf } from "../world/people";
import type { Action } from "../world/view";
import { lastTrickOf } from "../world/zones";
import { Choices } from "./Choices";
import { captionOf, stepOf } from "./captions";
import { choicesOf } from "./grouping";
import { Status } from "./Status";
import { isTold } from "./Story";
import { type Intent, isPressed } from "./tapping";
import type { Tapping } from "./useTapping";

const Instruments = lazy(() => import("../devices/Instruments"));

function voteButtons({ held, words, command }: Table, vote: Vote): ReactNode {
  const { say } = words.client;
  const voters = held.filter(({ seat }) => vote.seats.includes(seat));
  const asker = held.find(({ seat }) => seat === vote.by);
  const refuse = () => command((voters[0] ?? asker)?.feed, { command: "vote", agree: false });
  const agree = () => {
    for (const { feed } of voters) command(feed, { command: "vote", agree: true });
  };
  if (voters.length === 0) return asker && <Button onClick={refuse}>{say("vote.withdraw")}</Button>;
  return (
    <>
      <Button onClick={refuse}>{say("vote.refuse")}</Button>
      <Button look="primary" onClick={agree}>
        {say("vote.agree")}
      </Button>
    </>
  );
}

function endButtons({ code, words, voice, command }: Table): ReactNode {
  const { say } = words.client;
  return (
    <>
      <PageLink className="button" to={`/t/${code}/replay`}>
        {say("replay.title")}
      </PageLink>
      {voice && (
        <Button look="primary" icon={RotateCcw} onClick={() => command(voice, { command: "rematch" })}>
          {say("over.rematch")}
        </Button>
      )}
    </>
  );
}

/** The table's own questions, which come before the game's. Undefined when there is none. */
export function tableButtons(table: Table): ReactNode {
  const { view, words, owner, voice, command } = table;
  const { say } = words.client;
  const vote = voteOf(view);
  if (view.status === "over") return endButtons(table);
  if (view.world.table.paused) {
    if (!voice) return null;
    return (
      <Button
        look={owner ? "primary" : undefined}
        icon={Play}
        onClick={() => command(voice, { command: "resume" })}
      >
        {say("paused.resume")}
      </Button>
    );
  }
  if (vote) return voteButtons(table, vote) ?? null;
  if (view.seat === null || !seatsOf(view)[view.seat]?.standIn) return undefined;
  return (
    <Button look="primary" onClick={() => command(voice, { command: "hand_back" })}>
      {say("stand_in.end")}
    </Button>
  );
}

/** What is left to do for a move that the player has begun. */
function nextStep({ view, words }: Table, { verb, piece }: Intent): string | undefined {
  if (piece !== undefined) return words.say("step.square");
  return stepOf(words, view.actions.filter(isPressed), verb);
}

const MOST_AT_HAND = 3;

/** Someone who is driving has no time to open a panel, so a few plain asides are buttons. */
function asidesAtHand({ view }: Table): Action[] {
  const { asides } = view;
  const arePlain = choicesOf(asides).length === asides.length && asides.every(({ ranges }) => !ranges);
  return hasArena(view) && arePlain && asides.length <= MOST_AT_HAND ? asides : [];
}

/** Just above the hand: the status, and everything that the player can answer with a button. */
export function Dock({ tapping, hinting }: { tapping: Tapping; hinting: Hinting }) {
  const { intent, settle, choose } = tapping;
  const table = useTable();
  const { view, words, held, cover, voice, command, open, hide } = table;
  const { say } = words.client;
  const prompt = promptOf(view);
  const buttons = tableButtons(table);
  // Under the cover, a result can still be acknowledged: it needs no hand.
  const answering =
    cover && prompt?.name === "result" ? held.find((seat) => seat.view.actions.length > 0)?.view : view;
  const actions = buttons === undefined ? (answering?.actions ?? []) : [];
  const pressed = actions.filter(isPressed);
  const canUndo = view.seat !== null && seatsOf(view)[view.seat]?.canUndo && buttons === undefined;
  const raised = Boolean(buttons) || pressed.length > 0;
  const atHand = buttons === undefined ? asidesAtHand(table) : [];
  const pointing = useStore(pointsByCamera);
  const instrumented = actions.some((action) => pointing || action.dice || measureOf(action));

  return (
    <section
      className={raised ? "dock paper" : "dock"}
      data-asked={actions.length > 0}
      aria-label={say("dock.title")}
    >
      <HintLine {...hinting} />
      <div className="dock-row">
        <div className="dock-tools">
          {hide && <IconButton icon={EyeOff} label={say("cover.hide")} onClick={hide} />}
          {canUndo && (
            <IconButton
              icon={Undo2}
              label={say("undo")}
              onClick={() => command(voice, { command: "undo" })}
            />
          )}
          <HintButton {...hinting} />
        </div>
        <Status step={nextStep(table, intent)} />
        <div className="dock-tools">
          {view.asides.length > atHand.length && (
            <IconButton
              icon={words.game.find("asides.title") ? MessageCircle : Pencil}
              label={words.say("asides.title")}
              onClick={() => open("asides")}
            />
          )}
          {isTold(view) && (raised || !hasArena(view)) && lastTrickOf(view).length === 0 && (
            <IconButton icon={History} label={say("story.title")} onClick={() => open("story")} />
          )}
          {lastTrickOf(view).length > 0 && (
            <IconButton icon={History} label={say("last_trick.title")} onClick={() => open("lastTrick")} />
          )}
        </div>
      </div>
      {buttons && <div className="choice-buttons">{buttons}</div>}
      <Suspense>{instrumented && <Instruments actions={actions} />}</Suspense>
      {pressed.length > 0 && (
        <Choices
          key={prompt?.serial}
          actions={pressed}
          pressed={[intent.verb, (verb) => settle({ verb })]}
          onChoose={choose}
        />
      )}
      {atHand.length > 0 && (
        <div className="dock-asides">
          {atHand.map((aside) => (
            <Button key={aside.verb} look="quiet" onClick={() => table.act(aside)}>
              {captionOf(words, aside)}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
