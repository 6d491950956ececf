// Whether a player has the means to make a measured move any better than its button would.
import { measureOf } from "../../world/devices";
import type { Action, View } from "../../world/view";
import { motionState } from "../phone/motion";
import { allows, devicesAtHand, isWand } from "../roster";

export const hasWand = (view: View, feelsMotion: boolean) =>
  allows(view, "wand") &&
  (feelsMotion || devicesAtHand(view).some((device) => device.present && isWand(device)));

/** Gestures can always be traced on the pad. A swing takes a wand. */
export function canPerform(view: View, action: Action): boolean {
  const by = measureOf(action)?.by;
  return by === "gestures" || (by === "swing" && hasWand(view, motionState.get() === "on"));
}
