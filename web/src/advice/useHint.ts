// Asking the host what a strong bot would do. A hint lasts until the player moves, and never moves for them.
import { useRef, useState } from "react";
import { askJson, tablePath } from "../host/http";
import type { Tapping } from "../play/useTapping";
import { useTable } from "../table/context";
import { useComplaint } from "../ui/toasts";
import { hasArena } from "../world/arena";
import { promptOf, seatsOf } from "../world/people";
import type { Value } from "../world/tree";
import type { Action, View } from "../world/view";

export interface Hint {
  action: Action;
  reason: Record<string, Value>;
}

/** The same for as long as one seat has the same moves to choose from; undefined where no hint can be had. */
function questionIn(view: View): string | undefined {
  const { seat, actions, world } = view;
  if (!world.table.hints || seat === null || actions.length === 0 || hasArena(view)) return undefined;
  if (seatsOf(view)[seat]?.real || promptOf(view)?.name === "result") return undefined;
  return JSON.stringify([seat, actions]);
}

export function useHint({ settle }: Tapping) {
  const { code, view, voice } = useTable();
  const complain = useComplaint();
  const question = questionIn(view);
  const [asked, setAsked] = useState<{ question?: string; hint?: Hint }>();
  const wanted = useRef(asked);
  wanted.current = asked;
  if (asked && asked.question !== question) setAsked(undefined);

  async function ask() {
    const request = { question };
    setAsked(request);
    try {
      const hint = await askJson<Hint>(tablePath(code, "hint"), { token: voice?.address.token });
      if (wanted.current !== request) return;
      setAsked({ question, hint });
      // A piece's squares show only once it is picked up.
      settle(hint.action.square === undefined ? {} : { piece: hint.action.piece });
    } catch (error) {
      if (wanted.current !== request) return;
      setAsked(undefined);
      complain(error);
    }
  }

  return {
    offered: question !== undefined,
    shown: asked !== undefined,
    hint: asked?.hint,
    toggle: () => (asked ? setAsked(undefined) : void ask()),
  };
}

export type Hinting = ReturnType<typeof useHint>;
