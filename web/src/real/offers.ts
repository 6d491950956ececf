// The moves that this device may tap at a table of real cards: its own seats', and those that are anyone's.
import { useTable } from "../table/context";
import { useComplaint } from "../ui/toasts";
import { promptOf, voteOf } from "../world/people";
import type { Action, View } from "../world/view";
import { alike, isOpenFloor, openFloor, type Pool } from "./pooling";
import { useTableToken } from "./useTableToken";

export interface Offer extends Omit<Pool, "movesFor"> {
  choose(action: Action): void;
}

/** The seat whose real cards are being scanned in. */
export function receivingSeat(view: View): number | undefined {
  const prompt = promptOf(view);
  return prompt?.name === "receive" ? prompt.seats[0] : undefined;
}

/** Everything that this device may send, by seat, and the way to send it. */
function useMoves() {
  const { view, held } = useTable();
  const { token, send } = useTableToken();
  const complain = useComplaint();
  const byHand = token ? (view.by_hand ?? []) : [];
  const own = held.map(({ seat, view: { actions, asides } }) => ({ seat, actions, asides }));
  const halted = view.world.table.paused || voteOf(view);

  // Only a move that is made for a seat can be taken back with no vote, so a seat's own cards go that way too.
  function make(seat: number, action: Action) {
    const anyones = byHand.flatMap((entry) =>
      entry.seat === seat ? [...entry.actions, ...entry.asides] : [],
    );
    if (anyones.some(({ verb }) => verb === action.verb))
      return void send({ command: "act_for", seat, action });
    const holder = held.find((entry) => entry.seat === seat);
    holder?.feed.act(action).catch(complain);
  }

  return { moves: halted ? [] : [...own, ...byHand], make };
}

/** What those who are asked may do: this device's own seats first, and then the others. */
export function useOffer(): Offer | undefined {
  const { view, held } = useTable();
  const { moves, make } = useMoves();
  const [first, ...others] = moves.filter(({ actions }) => actions.length > 0);
  if (!first) return undefined;
  let pool = alike([first]);
  // Everyone round the table has seen a result.
  if (promptOf(view)?.name === "result") pool = alike([first, ...others]);
  else if (!held.some(({ seat }) => seat === first.seat) && isOpenFloor([first, ...others]))
    pool = openFloor([first, ...others]);
  return {
    ...pool,
    choose(chosen) {
      for (const { seat, action } of pool.movesFor(chosen)) make(seat, action);
    },
  };
}

/** Moves that do not answer the question, such as correcting a contract. */
export function useAsides(): Pick<Offer, "buttons" | "choose"> | undefined {
  const { moves, make } = useMoves();
  const holder = moves.find(({ asides }) => asides.length > 0);
  return holder && { buttons: holder.asides, choose: (action) => make(holder.seat, action) };
}
