// Ties a count to the deal in which it was begun: it must not be written down for the next.
import { useState } from "react";
import { followsCard } from "../real/latest";
import { type Offer, useAsides, useOffer } from "../real/offers";
import { useTableToken } from "../real/useTableToken";
import { useTable } from "../table/context";
import { promptOf } from "../world/people";
import { linesOf } from "../world/scores";
import type { Action, View } from "../world/view";
import { entersPoints } from "./entering";

export type Entering = Pick<Offer, "buttons" | "choose">;

interface Standing {
  entering?: Entering;
  /** The table has gone on to another deal. */
  lapsed?: boolean;
  /** Goes back to the deal that is being counted, while no card of the next has been played. */
  reopen?(): void;
}

/** A deal whose result is still shown is not yet one of them. */
const dealsBefore = (view: View) => linesOf(view).length - (promptOf(view)?.name === "result" ? 1 : 0);

export function useEntering(close: () => void): Standing {
  const { view } = useTable();
  const { send } = useTableToken();
  const offer = [useOffer(), useAsides()].find((moves) => moves?.buttons.some(entersPoints));
  const [begun] = useState({ deals: dealsBefore(view), couldEnter: offer !== undefined });
  const since = dealsBefore(view) - begun.deals;
  if (since !== 0) {
    const canGoBack = view.world.table.correctable !== undefined && !followsCard(view);
    const reopen = () => void send({ command: "correct" });
    return { lapsed: true, reopen: since === 1 && begun.couldEnter && canGoBack ? reopen : undefined };
  }

  function choose(action: Action) {
    offer?.choose(action);
    close();
  }

  return { entering: offer && { buttons: offer.buttons, choose } };
}
