// A game as one file: a zip of its folder.
import { type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { belongs, bytesOf, type Folder, LIMITS, MAIN_FILE, pathsOf, withBytes } from "./folder";

export type Unpacked =
  | { folder: Folder /** What the zip held that is no part of a game. */; skipped: string[] }
  | { refused: "too_large" | "no_game" | "damaged" };

const EMPTY: Folder = { files: {}, media: {} };
const LITTER = /(^|\/)(__MACOSX\/|\.|Thumbs\.db$|desktop\.ini$)|\/$/;

/** Some Windows programs write backslashes, and `zip -r x .` in some versions a leading dot. */
const pathOf = (name: string) => name.replaceAll("\\", "/").replace(/^\.\//, "");

export function pack(folder: Folder, id: string): Uint8Array {
  return zipSync(Object.fromEntries(pathsOf(folder).map((path) => [`${id}/${path}`, bytesOf(folder, path)])));
}

function listing(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(zip, {
    filter(entry) {
      if (!LITTER.test(pathOf(entry.name))) entries.push(entry);
      return false;
    },
  });
  return entries;
}

function unzip(zip: Uint8Array): Unpacked {
  const entries = listing(zip);
  const [main] = entries
    .map(({ name }) => pathOf(name))
    .filter((path) => path === MAIN_FILE || path.endsWith(`/${MAIN_FILE}`))
    .sort((a, b) => a.length - b.length);
  if (main === undefined) return { refused: "no_game" };
  const top = main.slice(0, -MAIN_FILE.length);
  const inner = (name: string) => pathOf(name).slice(top.length);
  const wanted = ({ name }: UnzipFileInfo) => pathOf(name).startsWith(top) && belongs(inner(name));

  // An entry is inflated into a buffer of its declared size, so a false size gains it nothing.
  const taken = entries.filter(wanted);
  const bytes = taken.reduce((sum, entry) => sum + (entry.compression ? entry.originalSize : entry.size), 0);
  if (taken.length > LIMITS.files || bytes > LIMITS.bytes) return { refused: "too_large" };

  const contents = Object.entries(unzipSync(zip, { filter: wanted }));
  return {
    folder: contents.reduce((folder, [name, data]) => withBytes(folder, inner(name), data), EMPTY),
    skipped: entries.filter((entry) => !wanted(entry)).map(({ name }) => pathOf(name)),
  };
}

/** Takes a zip, or a lone game.xml under any name. */
export function unpack(bytes: Uint8Array): Unpacked {
  if (String.fromCharCode(...bytes.subarray(0, 2)) === "PK") {
    try {
      return unzip(bytes);
    } catch {
      return { refused: "damaged" };
    }
  }
  if (bytes.length > LIMITS.bytes) return { refused: "too_large" };
  const folder = withBytes(EMPTY, MAIN_FILE, bytes);
  return /<game[\s>]/.test(folder.files[MAIN_FILE] ?? "") ? { folder, skipped: [] } : { refused: "no_game" };
}
