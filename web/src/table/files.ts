// Where a game's own files are: its art, sounds and texts.
import { textOf } from "../world/tree";
import type { View } from "../world/view";

/** The address of a file in a game's folder, such as `art/back.svg`. */
export type FileUrl = (path: string) => string;

/** The edition is in the address, so that new rules bring their own files past every cache. */
export function hostedFiles(game: string, edition?: string): FileUrl {
  const query = edition ? `?edition=${encodeURIComponent(edition)}` : "";
  return (path) => `/games/${game}/${path}${query}`;
}

export function filesOf({ world }: View): FileUrl {
  return hostedFiles(textOf(world.table, "game") ?? "", textOf(world.table, "edition"));
}
