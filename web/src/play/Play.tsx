import { useMemo, useState } from "react";
import { Outcome } from "../sheet/Outcome";
import { type Table, useTable } from "../table/context";
import { TopBar } from "../table/TopBar";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/toasts";
import { promptOf, voteOf } from "../world/people";
import { Board } from "./Board";
import { Choices } from "./Choices";
import { Cover } from "./Cover";
import { Dock } from "./Dock";
import { Notices, Scoreboard } from "./Scoreboard";
import { useViewMode } from "./viewModes";

function whyNot({ view, words }: Table, piece: number): string {
  if (view.world.table.paused) return words.say("error.paused");
  if (voteOf(view)) return words.say("error.voting");
  const reason = words.game.find(view.refusals[piece] ?? "");
  return reason ?? words.say(view.actions.length > 0 ? "error.not_this_card" : "error.not_your_turn");
}

/** The game as a player, a spectator or an owner without a seat sees it. */
export default function Play() {
  const table = useTable();
  const { view, events, words, cover, act, open } = table;
  const mode = useViewMode();
  const serial = promptOf(view)?.serial;
  // A piece that can be played in several ways, while its player chooses one.
  const [undecided, setUndecided] = useState<{ piece: number; serial?: number }>();
  const playable = useMemo(() => {
    const held = view.world.table.paused || voteOf(view);
    return new Set(held ? [] : view.actions.flatMap(({ piece }) => piece ?? []));
  }, [view]);
  const waysToPlay = (piece?: number) => view.actions.filter((action) => action.piece === piece);

  function play(piece: number) {
    const [action, ...others] = waysToPlay(piece);
    if (!action || !playable.has(piece)) toast(whyNot(table, piece));
    else if (others.length > 0 || action.ranges) setUndecided({ piece, serial });
    else act(action);
  }

  const bar = (
    <>
      <TopBar>
        <button
          type="button"
          className="score-button"
          title={words.say("sheet.title")}
          onClick={() => open("sheet")}
        >
          <span className="unseen">{words.say("sheet.title")}: </span>
          <Scoreboard view={view} words={words} />
        </button>
      </TopBar>
      <Notices view={view} words={words} />
    </>
  );

  return (
    <Board
      {...{ view, events, words, mode, playable, play, bar }}
      viewpoint={view.seat ?? cover?.from.seat ?? 0}
      dock={<Dock />}
      cover={cover && view.status === "playing" && <Cover {...cover} />}
    >
      <Outcome view={view} words={words} />
      {undecided && undecided.serial === serial && playable.has(undecided.piece) && (
        <Dialog title={words.say("hand.how")} onClose={() => setUndecided(undefined)}>
          <Choices actions={waysToPlay(undecided.piece)} onChoose={act} />
        </Dialog>
      )}
    </Board>
  );
}
