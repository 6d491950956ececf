// The moves that this device may tap at a table of real cards: its own seats', and those that are anyone's.
import { isPressed } from "../play/tapping";
import { useTable } from "../table/context";
import { useComplaint } from "../ui/toasts";
import { promptOf, voteOf } from "../world/people";
import type { Action, View } from "../world/view";
import { useTableToken } from "./useTableToken";

export interface Offer {
  /** Each stands for a real card, which is named by its face. */
  faces: Action[];
  buttons: Action[];
  choose(action: Action): void;
}

/** The seat whose real cards are being scanned in. */
export function receivingSeat(view: View): number | undefined {
  const prompt = promptOf(view);
  return prompt?.name === "receive" ? prompt.seats[0] : undefined;
}

/** What the first seat that is asked may do. Where several are, they answer one after another. */
export function useOffer(): Offer | undefined {
  const { view, held } = useTable();
  const { token, send } = useTableToken();
  const complain = useComplaint();
  const byHand = token ? (view.by_hand ?? []) : [];
  const own = held.map(({ seat, view: { actions } }) => ({ seat, actions }));
  const asked = [...own, ...byHand].filter(({ actions }) => actions.length > 0);
  const [first] = asked;
  if (!first || view.world.table.paused || voteOf(view)) return undefined;

  // Only a move that is made for a seat can be taken back with no vote, so a seat's own cards go that way too.
  function make(seat: number, action: Action) {
    const anyones = byHand.find((entry) => entry.seat === seat)?.actions ?? [];
    if (anyones.some(({ verb }) => verb === action.verb)) void send({ command: "act_for", seat, action });
    else
      held
        .find((entry) => entry.seat === seat)
        ?.feed.act(action)
        .catch(complain);
  }

  // Everyone round the table has seen a result.
  const answering = promptOf(view)?.name === "result" ? asked : [first];
  return {
    faces: first.actions.filter((action) => action.card !== undefined && !isPressed(action)),
    buttons: first.actions.filter(isPressed),
    choose(action) {
      for (const seat of new Set(answering.map((entry) => entry.seat))) make(seat, action);
    },
  };
}
