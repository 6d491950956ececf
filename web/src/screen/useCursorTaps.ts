// Turns fingers on a TUIO table into taps on the screen that lies under them.
import { useRef } from "react";
import { useChange } from "../ui/useChange";
import { cursorsOf } from "../world/surface";
import type { View } from "../world/view";
import { feltOf, type Spot } from "../world/zones";

/** A finger that goes further than this is not tapping. */
const SLIP_MM = 20;

/** The TUIO surface is the whole window. */
function tap(view: View, { x, y }: Spot): void {
  const { width, height } = feltOf(view);
  const touched = document.elementFromPoint((x / width + 0.5) * innerWidth, (y / height + 0.5) * innerHeight);
  touched?.closest<HTMLElement>("button, a, label")?.click();
}

export function useCursorTaps(view: View): void {
  const fingers = useRef(new Map<number, { from: Spot; slipped: boolean }>());
  useChange(view.world.live, () => {
    const cursors = cursorsOf(view);
    for (const cursor of cursors) {
      const { from, slipped } = fingers.current.get(cursor.id) ?? { from: cursor, slipped: false };
      const far = Math.hypot(cursor.x - from.x, cursor.y - from.y) > SLIP_MM;
      fingers.current.set(cursor.id, { from, slipped: slipped || far });
    }
    for (const [id, { from, slipped }] of fingers.current) {
      if (cursors.some((cursor) => cursor.id === id)) continue;
      fingers.current.delete(id);
      if (!slipped) tap(view, from);
    }
  });
}
