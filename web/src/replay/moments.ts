// A match's history as a list of moments to step through.
import type { History } from "../host/http";
import { withStory } from "../world/story";
import { textOf } from "../world/tree";
import { patchView, receiveView, type TableEvent, type View } from "../world/view";

export interface Moment {
  view: View;
  events: TableEvent[];
}

/** These come before there is anything to see. */
const HERALDS = ["started", "deal_started", "shuffles", "cuts", "deals"];

/** Each time that something happened in the game. Arrivals, chat and the like are passed over. */
export function momentsOf(history: History): Moment[] {
  let view = receiveView(history);
  const moments: Moment[] = [];
  for (const step of history.steps) {
    view = patchView(view, step);
    const status = textOf(view.world.table, "status");
    if (!step.game?.length || !step.events?.some(({ kind }) => !HERALDS.includes(kind))) continue;
    // Nobody is connected to the past, and nobody should be marked as away from it.
    const world = { ...view.world, live: { ...view.world.live, present: 2 ** 16 - 1 } };
    const past: View = { ...view, world, status: status === "over" ? "over" : "playing" };
    moments.push({ view: withStory(past, moments.at(-1)?.view.story, step.events), events: step.events });
  }
  return moments;
}
