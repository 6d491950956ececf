// A move in the making: from the first tap on a button, piece or square to the action that is sent.
import { useMemo, useState } from "react";
import { canPerform } from "../devices/wand/performing";
import { type Table, useTable } from "../table/context";
import { toast } from "../ui/toasts";
import { useChange } from "../ui/useChange";
import { dialsOf } from "../world/devices";
import { nodeIn } from "../world/figures";
import { promptOf, voteOf } from "../world/people";
import { findAll, numberOf, textOf } from "../world/tree";
import type { Action } from "../world/view";
import { type Intent, mayMeanOccupant, onlyMover, tappable, tapped } from "./tapping";
import { useLook } from "./useLook";

interface Progress {
  /** The question that it answers, and who is asked. */
  question: string;
  intent: Intent;
  /** The actions that the last tap may mean, while the player chooses one. */
  ways: Action[];
  /** An action that has been chosen, and waits for its gestures or its swing. */
  aimed?: Action;
}

const UNSETTLED: Omit<Progress, "question"> = { intent: {}, ways: [] };

/** A card that has a line on what it does gives that, unless the rules have something to say. */
function whyNot({ view, words }: Table, piece: number): string {
  if (view.world.table.paused) return words.say("error.paused");
  if (voteOf(view)) return words.say("error.voting");
  const reason = view.refusals[piece];
  if (reason) return words.sentence(reason);
  const face = textOf(
    findAll(view.world.game, "card").find(({ id }) => id === piece),
    "card",
  );
  const help = words.say(`help.card.${face}`);
  if (help) return words.client.say("thing.at", { place: words.thing(piece), thing: help });
  return words.say(view.actions.length > 0 ? "error.not_this_card" : "error.not_your_turn");
}

export function useTapping() {
  const table = useTable();
  const { view, act } = table;
  const question = `${promptOf(view)?.serial} ${view.seat}`;
  const [progress, setProgress] = useState<Progress>();
  const actions = useMemo(() => (view.world.table.paused || voteOf(view) ? [] : view.actions), [view]);
  const { intent, ways, aimed } =
    progress?.question === question && actions.length > 0 ? progress : UNSETTLED;
  const meant = useMemo(
    () => (intent.verb ? intent : { piece: intent.piece ?? onlyMover(actions) }),
    [actions, intent],
  );
  const playable = useMemo(() => tappable(actions, meant), [actions, meant]);
  const { looked, lookAt } = useLook(view, actions.length > 0 ? question : "");
  const settle = (settled: Intent = {}) => setProgress({ question, intent: settled, ways: [] });

  function choose(action: Action) {
    if (table.link && canPerform(view, action)) return setProgress({ question, ...UNSETTLED, aimed: action });
    settle();
    act(action);
  }

  function play(id: number) {
    if (lookAt(playable.has(id) || id in view.refusals ? undefined : id)) return;
    if (!playable.has(id)) return toast(whyNot(table, id));
    const next = tapped(actions, id === meant.piece ? intent : meant, id);
    const occupant = nodeIn(view, id)?.children?.at(-1)?.id;
    if (mayMeanOccupant(actions, next.ways, occupant))
      return setProgress({ question, intent: { piece: occupant }, ways: next.ways });
    const [only, ...others] = next.ways;
    if (only && others.length === 0 && dialsOf(only).length === 0) choose(only);
    else setProgress({ question, ...next });
  }

  const [pointed] = findAll(view.world.live, "device").flatMap((device) => numberOf(device, "pointed") ?? []);
  useChange(pointed, (id) => id !== undefined && id !== intent.piece && playable.has(id) && play(id));

  const inspected = looked ?? intent.piece;
  return { intent, picked: meant.piece, inspected, ways, aimed, playable, play, settle, choose };
}

export type Tapping = ReturnType<typeof useTapping>;
