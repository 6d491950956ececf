// The gestures that a game declares.
import { readable } from "../../texts/texts";
import type { Words } from "../../texts/words";
import { measureOf } from "../../world/devices";
import { findAll, textOf } from "../../world/tree";
import type { Action, View } from "../../world/view";

/** From 0 to 100, with y down. */
export type Point = [x: number, y: number];

export const wordsOf = (text = "") => text.split(/[\s,]+/).filter(Boolean);

export function pointsIn(text?: string): Point[] {
  const numbers = wordsOf(text).map(Number);
  return numbers.flatMap((y, at): Point[] => (at % 2 === 1 ? [[numbers[at - 1] ?? 0, y]] : []));
}

export const gesturesOf = ({ world }: View) => findAll(world.game, "gesture").map(({ name }) => String(name));

export function pathOf({ world }: View, gesture: string): Point[] {
  const node = findAll(world.game, "gesture").find(({ name }) => String(name) === gesture);
  return pointsIn(textOf(node, "path"));
}

export const gesturesIn = (action: Action) => wordsOf(measureOf(action)?.gestures);

export const gestureName = (words: Words, gesture: string) =>
  words.game.find(`value.gesture.${gesture}`) ?? readable(gesture);
