// What one viewer knows of a table, and the patches that keep it up to date.
import type { Happening } from "./story";
import { type NodeChange, patchTree, type Value, type WorldNode } from "./tree";

export interface Range {
  min: number;
  max: number;
  step: number;
  /** What measures it, where a wand would give its value. */
  by?: "gestures" | "swing";
  /** The names of the gestures to draw, with spaces between them, and the milliseconds allowed for them. */
  gestures?: string;
  within?: number;
}

export interface Action {
  prompt: number;
  verb: string;
  piece?: number;
  square?: number;
  zone?: number;
  /** The ids of the dice that it throws. */
  dice?: string;
  ranges?: Record<string, Range>;
  [field: string]: Value | boolean | Record<string, Range> | undefined;
}

/** Moves that anyone at the table may tap for a seat: a guest's, and those of real cards. */
export interface SeatActions {
  seat: number;
  actions: Action[];
  asides: Action[];
}

export interface TableEvent {
  kind: string;
  [parameter: string]: Value | undefined;
}

export type Status = "waiting" | "playing" | "over";

export interface View {
  version: number;
  status: Status;
  seat: number | null;
  world: { game: WorldNode; table: WorldNode; live: WorldNode };
  actions: Action[];
  asides: Action[];
  by_hand?: SeatActions[];
  refusals: Record<string, string>;
  order: Record<string, number[]>;
  /** The client's own addition: what led up to this view, oldest first. */
  story?: Happening[];
  /** Also the client's own: a moment in the middle of a deal. */
  dealing?: boolean;
}

export interface Patch extends Partial<Omit<View, "seat" | "world">> {
  version: number;
  game?: NodeChange[];
  table?: NodeChange[];
  live?: NodeChange[];
  events?: TableEvent[];
}

/** A view as the host sends it, which may leave out what is empty. */
export interface SentView extends Partial<Omit<View, "world">> {
  world: Omit<View["world"], "live"> & { live?: WorldNode };
  events?: TableEvent[];
  live_version?: number;
  now?: number;
}

export function receiveView(sent: SentView): View {
  return {
    version: sent.version ?? 0,
    status: sent.status ?? "playing",
    seat: sent.seat ?? null,
    world: { live: { id: 0, kind: "live" }, ...sent.world },
    actions: sent.actions ?? [],
    asides: sent.asides ?? [],
    by_hand: sent.by_hand,
    refusals: sent.refusals ?? {},
    order: sent.order ?? {},
  };
}

export function patchView(view: View, patch: Patch): View {
  return {
    version: patch.version,
    status: patch.status ?? view.status,
    seat: view.seat,
    world: {
      game: patchTree(view.world.game, patch.game),
      table: patchTree(view.world.table, patch.table),
      live: patchTree(view.world.live, patch.live),
    },
    actions: patch.actions ?? view.actions,
    asides: patch.asides ?? view.asides,
    by_hand: patch.by_hand ?? view.by_hand,
    refusals: patch.refusals ?? view.refusals,
    order: patch.order ?? view.order,
  };
}

/** The view with nothing left to answer: for moments that the table has already passed. */
export function withoutMoves(view: View): View {
  return { ...view, actions: [], refusals: {} };
}
