// A seat's virtual buttons: which there are, what each would do now, and when one is pressed.
import { findAll, textOf } from "../world/tree";
import type { Action, View } from "../world/view";
import { type Footprint, footprintOf } from "../world/zones";

export interface MatButton extends Footprint {
  verb: string;
  /** What covering it does now. A verb that leaves something to choose is not for a button. */
  action?: Action;
}

export function ownButtons({ world, seat, actions }: View): MatButton[] {
  return findAll(world.game, "button")
    .filter((node) => node.seat === seat)
    .map((node) => {
      const verb = textOf(node, "verb") ?? "";
      const [action, ...others] = actions.filter((each) => each.verb === verb);
      return { ...footprintOf(node), verb, action: others.length > 0 || action?.ranges ? undefined : action };
    });
}

/** Only a button that was seen bare is pressed, so a finger that rests there does not answer the next question. */
export function newlyCovered(
  before: ReadonlyMap<string, boolean>,
  now: ReadonlyMap<string, boolean>,
): string[] {
  return [...now.keys()].filter((verb) => now.get(verb) && before.get(verb) === false);
}
