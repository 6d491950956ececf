// How far a wand has got with a spell.

/** A gesture that has been drawn. */
export interface Sign {
  gesture: string;
  quality: number;
  atMs: number;
}

/** The most of the latest signs with which the spell begins, and which still leave time for the rest. */
export function beginningOf(spell: string[], signs: Sign[], sinceMs: number): Sign[] {
  const tails = signs.map((_, from) => signs.slice(from));
  const begins = (tail: Sign[]) =>
    tail.every(({ gesture, atMs }, at) => gesture === spell[at] && atMs >= sinceMs);
  return tails.find(begins) ?? [];
}
