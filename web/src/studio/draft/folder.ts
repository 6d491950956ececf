// A game's folder as the studio holds it, and which paths belong in one.
import { strFromU8, strToU8 } from "fflate";
import type { Sources } from "../api";

export type Files = Readonly<Record<string, string>>;

export interface Folder {
  /** XML, JSON and SVG, as text. */
  files: Files;
  /** Everything else, in base64. */
  media: Files;
}

export const MAIN_FILE = "game.xml";
export const POSITIONS_FILE = "studio.json";
export const LIMITS = { bytes: 16 * 2 ** 20, files: 500 };

const NAME = String.raw`[\w-][\w.-]*`;
const RULES = new RegExp(String.raw`^(${NAME}\.xml|texts/${NAME}\.json)$`);
const ASSET = new RegExp(String.raw`^(art/${NAME}\.(svg|png|jpg|webp)|sounds/${NAME}\.(wav|ogg|mp3))$`);

export const isText = (path: string) => /\.(xml|json|svg)$/.test(path);

export const belongs = (path: string) => path === POSITIONS_FILE || RULES.test(path) || ASSET.test(path);

export const pathsOf = ({ files, media }: Folder) => [...Object.keys(files), ...Object.keys(media)].sort();

/** The names of the files in a sub-folder such as `art`. */
export function namesIn(folder: Folder, place: string): string[] {
  return pathsOf(folder).flatMap((path) =>
    path.startsWith(`${place}/`) ? path.slice(place.length + 1) : [],
  );
}

export function sourcesOf(folder: Folder): Sources {
  return {
    files: Object.fromEntries(Object.entries(folder.files).filter(([path]) => RULES.test(path))),
    assets: pathsOf(folder).filter((path) => ASSET.test(path)),
  };
}

/** Without a byte-order mark or carriage returns, so that an offset in the editor is one in the text. */
export const plainText = (text: string) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

function decoded(bytes: Uint8Array): string {
  const marked = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0];
  return plainText(new TextDecoder(marked).decode(bytes));
}

export function withBytes({ files, media }: Folder, path: string, bytes: Uint8Array): Folder {
  if (isText(path)) return { files: { ...files, [path]: decoded(bytes) }, media };
  return { files, media: { ...media, [path]: btoa(strFromU8(bytes, true)) } };
}

export function bytesOf({ files, media }: Folder, path: string): Uint8Array {
  return isText(path) ? strToU8(files[path] ?? "") : strToU8(atob(media[path] ?? ""), true);
}

export function without({ files, media }: Folder, path: string): Folder {
  const rest = (all: Files) => Object.fromEntries(Object.entries(all).filter(([other]) => other !== path));
  return { files: rest(files), media: rest(media) };
}

export function sizeOf(folder: Folder): number {
  return pathsOf(folder).reduce((sum, path) => sum + bytesOf(folder, path).length, 0);
}

const FNV = { offset: 0x811c9dc5, prime: 0x01000193 };

/** Tells whether a game on the host is still the one that was opened. It is no defence against a forger. */
export function fingerprintOf(folder: Folder): number {
  const text = pathsOf(folder)
    .map((path) => `${path}\0${folder.files[path] ?? folder.media[path]}\0`)
    .join("");
  let hash = FNV.offset;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), FNV.prime);
  return hash;
}
