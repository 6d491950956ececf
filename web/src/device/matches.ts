// The matches played on this device, and the last table that it opened.
import type { TableSetup } from "../host/http";
import { optionsOf, seatsOf, teamsOf } from "../world/people";
import { sidesOf } from "../world/scores";
import { numberOf, textOf } from "../world/tree";
import type { Status, View } from "../world/view";
import { keptStore } from "./store";

export interface Match {
  code: string;
  game: string;
  created: number;
  status: Status;
  people: string[];
  scores: number[];
}

export interface Gathering {
  setup: TableSetup;
  /** The names of those who sit at this device. */
  sitting: string[];
}

const MOST_MATCHES = 50;

/** Newest first. */
export const matches = keptStore<Match[]>("matches", []);
export const lastGathering = keptStore<Gathering | null>("lastGathering", null);

function namesBySeat(view: View): string[] {
  return seatsOf(view).map(({ occupant, nickname }) => (occupant === "person" && nickname) || "");
}

export function setupOf(view: View): TableSetup {
  const { table } = view.world;
  const names = namesBySeat(view);
  return {
    game: textOf(table, "game") ?? "",
    seats: names.length,
    options: optionsOf(view),
    pace: textOf(table, "pace") as TableSetup["pace"],
    timer: numberOf(table, "timer") ?? 0,
    level: textOf(table, "level") as TableSetup["level"],
    hints: Boolean(table.hints),
    names,
    teams: teamsOf(view).map(({ nickname }) => nickname ?? ""),
  };
}

export function rememberMatch(code: string, view: View): void {
  const match: Match = {
    code,
    game: textOf(view.world.table, "game") ?? "",
    created: numberOf(view.world.table, "created") ?? 0,
    status: view.status,
    people: namesBySeat(view).filter(Boolean),
    scores: sidesOf(view).map(({ score }) => score),
  };
  const known = matches.get();
  if (known.some((old) => JSON.stringify(old) === JSON.stringify(match))) return;
  const all = [match, ...known.filter((old) => old.code !== code)];
  matches.set(all.sort((a, b) => b.created - a.created).slice(0, MOST_MATCHES));
}

export function forgetMatch(code: string): void {
  matches.set(matches.get().filter((match) => match.code !== code));
}

/** A game alone against bots is no gathering, and does not replace last week's. */
export function rememberGathering(view: View, heldSeats: number[]): void {
  const names = namesBySeat(view);
  if (names.filter(Boolean).length < 2) return;
  const gathering = { setup: setupOf(view), sitting: heldSeats.flatMap((seat) => names[seat] || []) };
  if (JSON.stringify(gathering) !== JSON.stringify(lastGathering.get())) lastGathering.set(gathering);
}
