// The examples that this phone has been taught, kept for the next table of the same game.
import { keptStore } from "../../device/store";
import type { Sender } from "../readings";

export interface Example {
  gesture: string;
  hz: number;
  samples: number[][];
}

export const MOST_EXAMPLES = 3;

/** By game. */
export const keptExamples = keptStore<Record<string, Example[]>>("examples", {});

const settled = new Set<string>();

/** Whether a seat's examples of a gesture are still to be looked after. It is so only once. */
export function settle({ code, token }: Sender, gesture: string): boolean {
  const key = `${code} ${token} ${gesture}`;
  return !settled.has(key) && Boolean(settled.add(key));
}

function keep(game: string, gesture: string, change: (examples: Example[]) => Example[]): void {
  const all = keptExamples.get()[game] ?? [];
  const others = all.filter((example) => example.gesture !== gesture);
  const own = change(all.filter((example) => example.gesture === gesture));
  keptExamples.set({ ...keptExamples.get(), [game]: [...others, ...own] });
}

export function keepExample(sender: Sender, example: Example): void {
  settle(sender, example.gesture);
  keep(sender.game, example.gesture, (examples) => [...examples, example].slice(-MOST_EXAMPLES));
}

export const forgetExamples = (game: string, gesture: string) => keep(game, gesture, () => []);
