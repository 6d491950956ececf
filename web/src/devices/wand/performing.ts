// Whether a player has the means to make a measured move any better than its button would.
import { measureOf } from "../../world/devices";
import type { Action, View } from "../../world/view";
import { motionState } from "../phone/motion";
import { allows, devicesAtHand, isWand } from "../roster";

export const hasWand = (view: View, feelsMotion: boolean) =>
  feelsMotion || devicesAtHand(view).some((device) => device.present && isWand(device));

/** Gestures can always be traced on the pad. A swing takes a wand. */
export function canPerform(view: View, action: Action): boolean {
  const by = measureOf(action)?.by;
  if (!by || !allows(view, "wand")) return false;
  return by === "gestures" || hasWand(view, motionState.get() === "on");
}
