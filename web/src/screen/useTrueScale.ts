// Whether a board game's shared screen lies true to scale, so that real pieces can stand on it.
import { useEffect, useState } from "react";
import { useTable } from "../table/context";
import { hasMovablePieces, wantedTargets } from "../world/surface";

export interface TrueScale {
  on: boolean;
  toggle(): void;
}

/**
 * It does from when a camera first looks for the screen's markers, and then stays so: the pieces stand on it.
 * The choice is kept with the tab's history entry, which outlasts a rematch and a reload.
 */
export function useTrueScale(): TrueScale | undefined {
  const { view } = useTable();
  const [on, setOn] = useState<boolean | undefined>(history.state?.true_scale);

  function keep(wanted: boolean) {
    history.replaceState({ ...history.state, true_scale: wanted }, "");
    setOn(wanted);
  }

  const possible = hasMovablePieces(view);
  useEffect(() => {
    if (possible && on === undefined && wantedTargets(view).length > 0) keep(true);
  });
  return possible ? { on: on ?? false, toggle: () => keep(!on) } : undefined;
}
