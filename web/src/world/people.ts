// Who sits at a table, in which teams, and what they are being asked.
import { childrenOf, findAll, numberOf, seatsIn, textOf, type WorldNode } from "./tree";
import type { View } from "./view";

export interface Seat {
  seat: number;
  team?: number;
  /** Its team's or, without teams, its own. */
  colour: number;
  /** Out of the match. */
  out: boolean;
  occupant?: "person" | "bot";
  nickname?: string;
  /** A name for which the seat is kept. */
  expected?: string;
  standIn: boolean;
  /** Whether the next person to join may take it. */
  open: boolean;
  canUndo: boolean;
  /** Has a device connected, or is a guest, who needs none. */
  present: boolean;
  /** A person with no phone. */
  guest: boolean;
  /** Plays on screen at a table of real cards. */
  remote: boolean;
  /** Holds real cards, which the host does not know. */
  real: boolean;
  /** The seat's node in the game: its place, tokens and labels. */
  player?: WorldNode;
}

export interface Team {
  team: number;
  nickname?: string;
}

export interface Prompt {
  name: string;
  serial: number;
  seats: number[];
}

export interface Vote {
  by: number;
  seats: number[];
  deadline: number;
}

const COLOURS = 8;

/** Which of the design tokens' colours a team or seat has. */
export const colourOf = (side: number) => side % COLOURS;

export function seatsOf({ world }: View): Seat[] {
  const players = findAll(world.game, "player");
  const present = seatsIn(numberOf(world.live, "present"));
  return findAll(world.table, "seat").map((node) => {
    const seat = numberOf(node, "seat") ?? 0;
    const player = players.find((candidate) => candidate.seat === seat);
    const occupant = node.occupant === "person" || node.occupant === "bot" ? node.occupant : undefined;
    return {
      seat,
      team: numberOf(player, "team"),
      colour: colourOf(numberOf(player, "team") ?? seat),
      out: Boolean(player?.out),
      occupant,
      nickname: textOf(node, "nickname"),
      expected: textOf(node, "expected"),
      standIn: Boolean(node.stand_in),
      open: !occupant || Boolean(node.open),
      canUndo: Boolean(node.can_undo),
      present: present.includes(seat) || Boolean(node.guest),
      guest: Boolean(node.guest),
      remote: Boolean(node.remote),
      real: Boolean(player?.real),
      player,
    };
  });
}

export function teamsOf({ world }: View): Team[] {
  return findAll(world.table, "team").map((node) => ({
    team: numberOf(node, "team") ?? 0,
    nickname: textOf(node, "nickname"),
  }));
}

export function promptOf({ world }: View): Prompt | undefined {
  const [node] = findAll(world.game, "prompt");
  const name = textOf(node, "name");
  if (!name) return undefined;
  return { name, serial: numberOf(node, "serial") ?? 0, seats: seatsIn(numberOf(node, "seats")) };
}

export function voteOf({ world }: View): Vote | undefined {
  const [node] = findAll(world.table, "vote");
  if (!node) return undefined;
  return {
    by: numberOf(node, "by") ?? 0,
    seats: seatsIn(numberOf(node, "seats")),
    deadline: numberOf(node, "deadline") ?? 0,
  };
}

export function messagesOf({ world }: View): WorldNode[] {
  return findAll(world.table, "message");
}

/** The values of the house rules, by name. */
export function optionsOf({ world }: View): Record<string, number> {
  const [node = {}] = childrenOf(world.game, "options");
  const numbers = Object.entries(node).filter(
    (entry): entry is [string, number] => entry[0] !== "id" && typeof entry[1] === "number",
  );
  return Object.fromEntries(numbers);
}

export const hasRealCards = (view: View) => Boolean(optionsOf(view).real_cards);
