// The card that the table is unsure of, and asks about.
import type { Words } from "../texts/words";
import { promptOf } from "../world/people";
import { findAll, numberOf, textOf } from "../world/tree";
import type { View } from "../world/view";
import { type Spot, spotOf } from "../world/zones";
import { say } from "./texts";

export interface Doubt extends Spot {
  seat: number;
  prompt: number;
  /** The likeliest first. There may be none. */
  faces: string[];
}

export const questionIn = (words: Words, { seat }: Doubt) =>
  say("question.which", { seat: words.seat(seat) });

export function doubtOf(view: View): Doubt | undefined {
  const [node] = findAll(view.world.live, "question");
  const prompt = numberOf(node, "prompt");
  // The game's tree and the live one change at different moments.
  if (!node || prompt === undefined || prompt !== promptOf(view)?.serial) return undefined;
  const faces = textOf(node, "faces")?.split(" ") ?? [];
  return { ...spotOf(node), seat: numberOf(node, "seat") ?? 0, prompt, faces };
}
