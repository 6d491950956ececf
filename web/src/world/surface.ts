// What cameras and marker tables say of the real table, from a view's `live` tree.
import { hasArena } from "./arena";
import { hasRealCards, optionsOf, seatsOf } from "./people";
import { findAll, numberOf, textOf } from "./tree";
import type { View } from "./view";
import { type Spot, spotOf } from "./zones";

/** A source of sightings that has reported lately. */
export interface Eye {
  source: string;
  hint?: string;
}

/** A real card at rest in the playing zone. */
export interface Thing extends Spot {
  id: number;
  /** Its face, once it has been played. */
  card?: string;
}

/** A marker for the screen to show, so that a camera can find the table. */
export interface Target extends Spot {
  id: number;
  size: number;
  /** By rows: 0 is black and 1 is white. */
  cells: string;
}

/** The value of the house rule `real_cards` at which nobody watches the cards, and the table only keeps score. */
const SCORE_ONLY = 2;

export const keepsScoreOnly = (view: View) => optionsOf(view).real_cards === SCORE_ONLY;

/** A board game's pieces may be real, with no house rule for it. */
export const hasMovablePieces = (view: View) =>
  !hasRealCards(view) && !hasArena(view) && findAll(view.world.game, "piece").length > 0;

/** A camera can read real cards, an arena's props, and any game's pieces once it is taught their markers. */
export const canBeWatched = (view: View) => hasRealCards(view) || hasArena(view) || hasMovablePieces(view);

/** Whether a camera's picture is going to a screen now. */
export const isPictureShown = ({ world }: View) => Boolean(world.live.picture);

export const hasPictureScreen = ({ world }: View) =>
  findAll(world.table, "station").some(({ picture }) => picture);

export function eyesOf({ world }: View): Eye[] {
  return findAll(world.live, "eye").map((node) => ({
    source: textOf(node, "source") ?? "",
    hint: textOf(node, "hint"),
  }));
}

/** Whether this screen may lie under a camera that reads cards, which must not read any from it. */
export const mayBeFilmed = (view: View) =>
  hasRealCards(view) &&
  eyesOf(view).some(({ source }) => source !== "tuio") &&
  !seatsOf(view)[view.seat ?? -1]?.remote;

export function thingsOf({ world }: View): Thing[] {
  return findAll(world.live, "thing").map((node) => ({
    ...spotOf(node),
    id: node.id,
    card: textOf(node, "card"),
  }));
}

/** None unless a camera needs them now. */
export function wantedTargets({ world }: View): Target[] {
  if (!world.live.screen_markers) return [];
  return findAll(world.live, "target").map((node) => ({
    ...spotOf(node),
    id: node.id,
    size: numberOf(node, "size") ?? 0,
    cells: textOf(node, "cells") ?? "",
  }));
}

/** Fingers on a TUIO table. */
export function cursorsOf({ world }: View): (Spot & { id: number })[] {
  return findAll(world.live, "cursor").map((node) => ({ ...spotOf(node), id: node.id }));
}
