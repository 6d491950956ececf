// What has happened lately. The host sends each event once, so the client keeps them with its views.
import type { TableEvent, View } from "./view";

export interface Happening {
  /** Rises by one with each. */
  serial: number;
  event: TableEvent;
}

const MOST_KEPT = 120;

/** The view with its events added to the story so far. A move that is taken back ends that story. */
export function withStory(view: View, before: Happening[] = [], events: TableEvent[] = []): View {
  const last = before.at(-1)?.serial ?? 0;
  const added = events.map((event, index) => ({ serial: last + index + 1, event }));
  const kept = events.some(({ kind }) => kind === "undone") ? [] : before;
  return { ...view, story: [...kept, ...added].slice(-MOST_KEPT) };
}

/** The ids in an event's `pieces`. */
export function piecesOf({ pieces = "" }: TableEvent): number[] {
  return String(pieces).split(" ").filter(Boolean).map(Number);
}

/** The serial of a die's latest roll. */
export function lastRollOf({ story = [] }: View, die: number): number | undefined {
  return story.findLast(({ event }) => event.kind === "rolled" && piecesOf(event).includes(die))?.serial;
}
