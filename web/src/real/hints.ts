// What may be wrong with a camera's sight of the table, the most pressing first.
const HINTS = ["knocked", "dark", "uncalibrated", "glare", "far"] as const;

export type Hint = (typeof HINTS)[number];

export const hintsAmong = (given: (string | undefined)[] = []) =>
  HINTS.filter((hint) => given.includes(hint));
