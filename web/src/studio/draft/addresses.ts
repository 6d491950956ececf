// Addresses for a draft's art and sounds, which the host does not have yet.
import { bytesOf, type Folder } from "./folder";

const TYPES: Record<string, string> = {
  png: "image/png",
  jpg: "image/jpeg",
  webp: "image/webp",
  wav: "audio/wav",
  ogg: "audio/ogg",
  mp3: "audio/mpeg",
};

const made = new Map<string, { contents: string; url: string }>();

/** An SVG gets a data address, which has no origin: opened in a tab, its scripts could not reach the host's key. */
function newAddress(folder: Folder, path: string): string {
  const ending = path.slice(path.lastIndexOf(".") + 1);
  if (ending === "svg") return `data:image/svg+xml,${encodeURIComponent(folder.files[path] ?? "")}`;
  return URL.createObjectURL(new Blob([bytesOf(folder, path).slice()], { type: TYPES[ending] }));
}

/** The same address for as long as the file is the same. A missing file has one that shows nothing. */
export function addressOf(folder: Folder, path: string): string {
  const contents = folder.files[path] ?? folder.media[path];
  if (contents === undefined) return "data:,";
  const known = made.get(path);
  if (known?.contents === contents) return known.url;
  if (known) URL.revokeObjectURL(known.url);
  const url = newAddress(folder, path);
  made.set(path, { contents, url });
  return url;
}
