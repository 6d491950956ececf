// What has happened lately. The host sends each event once, so the client keeps them with its views.
import { seatsOf } from "./people";
import { everyNode, findAll, referenceIn } from "./tree";
import type { TableEvent, View } from "./view";

export interface Happening {
  /** Rises by one with each. */
  serial: number;
  event: TableEvent;
}

const MOST_KEPT = 120;
const REMARK_LASTS_EVENTS = 6;

/**
 * The event with what the view says of it, so that it can still be told when the table has moved on:
 * the `pips` that were rolled, the `square` that a piece went to, and the faces of the cards that it refers to.
 */
export function withFacts({ world }: View, event: TableEvent): TableEvent {
  if (!["rolled", "moved", "text"].includes(event.kind)) return event;
  const nodes = everyNode(world.game);
  const nodeOf = (id?: number) => nodes.find((node) => node.id === id);
  if (event.kind === "rolled")
    return {
      pips: piecesOf(event)
        .map((id) => nodeOf(id)?.pips)
        .join(" "),
      ...event,
    };
  if (event.kind === "moved") {
    const holder = nodes.find(({ children }) => children?.some(({ id }) => id === event.piece));
    return { square: holder?.kind === "square" ? holder.id : "", ...event };
  }
  const parameters = Object.entries({ ...findAll(world.game, "frame").at(-1), ...event });
  return Object.fromEntries(
    parameters.map(([name, value]) => [name, nodeOf(referenceIn(value))?.card ?? value]),
  ) as TableEvent;
}

/** The view with its events added to the story so far. A move that is taken back ends that story. */
export function withStory(view: View, before: Happening[] = [], events: TableEvent[] = []): View {
  const last = before.at(-1)?.serial ?? 0;
  const added = events.map((event, index) => ({ serial: last + index + 1, event: withFacts(view, event) }));
  const kept = events.some(({ kind }) => kind === "undone") ? [] : before;
  return { ...view, story: [...kept, ...added].slice(-MOST_KEPT) };
}

/** The ids in an event's `pieces`. */
export function piecesOf({ pieces = "" }: TableEvent): number[] {
  return String(pieces).split(" ").filter(Boolean).map(Number);
}

/** The text of a `remark` event. It is made for any seat, and only a bot says it. */
export function remarkIn(view: View, { kind, seat, text }: TableEvent): string | undefined {
  const speaker = kind === "remark" ? seatsOf(view)[Number(seat)] : undefined;
  return speaker?.occupant === "bot" || speaker?.standIn ? String(text) : undefined;
}

/** What a bot has just remarked, until the table has moved on a little. */
export function lastRemarkOf(view: View, seat: number): string | undefined {
  const lately = (view.story ?? []).slice(-REMARK_LASTS_EVENTS).filter(({ event }) => event.seat === seat);
  return lately.map(({ event }) => remarkIn(view, event)).findLast(Boolean);
}

/** The serial of a die's latest roll. */
export function lastRollOf({ story = [] }: View, die: number): number | undefined {
  return story.findLast(({ event }) => event.kind === "rolled" && piecesOf(event).includes(die))?.serial;
}
