// The move that a hint points at, for whatever draws its button, card, piece or square.
import { createContext, useContext } from "react";
import { thingsIn } from "../play/tapping";
import type { Action } from "../world/view";

export const Hinted = createContext<Action | undefined>(undefined);

export function useHinted() {
  const move = useContext(Hinted);
  const things = move ? thingsIn(move) : [];
  const isField = (name: string) => name !== "ranges";
  return {
    move,
    marks: (id: number) => things.includes(id),
    is: (action: Action) =>
      move !== undefined &&
      Object.keys({ ...action, ...move })
        .filter(isField)
        .every((name) => action[name] === move[name]),
  };
}
