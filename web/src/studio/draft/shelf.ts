// The drafts that this browser keeps. They are in IndexedDB, since art outgrows `localStorage`.
import { createStore, delMany, getMany, keys, setMany } from "idb-keyval";
import type { Files, Folder } from "./folder";

export interface Draft {
  key: string;
  folder: Folder;
  /** When it last changed, in milliseconds since 1970. */
  time: number;
  /** The fingerprint of the host's game as the draft last opened or saved it, which it may replace unasked. */
  basis?: number;
  /** Whether it has not changed since. */
  saved: boolean;
}

const drafts = createStore("feltwork-studio", "drafts");

/** Tells the browser's other tabs the key of each draft that changes. */
export const tabs = new BroadcastChannel("feltwork.studio");

/** Media are kept apart, so that a keystroke does not write megabytes. */
const MEDIA = "/media";

/** `randomUUID` is missing on plain HTTP. */
export const randomText = () => crypto.getRandomValues(new Uint32Array(2)).join("");

export function newDraft(folder: Folder, basis?: number): Draft {
  return { key: randomText(), folder, time: Date.now(), basis, saved: basis !== undefined };
}

export async function keptDraft(key: string): Promise<Draft | undefined> {
  const [draft, media = {}] = (await getMany([key, key + MEDIA], drafts)) as [Draft?, Files?];
  return draft && { ...draft, folder: { ...draft.folder, media } };
}

/** The newest first. A browser that refuses storage has none. */
export async function keptDrafts(): Promise<Draft[]> {
  try {
    const named = (await keys<string>(drafts)).filter((key) => !key.endsWith(MEDIA));
    return (await Promise.all(named.map(keptDraft)))
      .flatMap((draft) => draft ?? [])
      .sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

export async function keepDraft(draft: Draft, withMedia: boolean): Promise<void> {
  const { files, media } = draft.folder;
  const entries: [string, unknown][] = [[draft.key, { ...draft, folder: { files } }]];
  await setMany(withMedia ? [...entries, [draft.key + MEDIA, media]] : entries, drafts);
  tabs.postMessage(draft.key);
}

export async function discardDraft(key: string): Promise<void> {
  await delMany([key, key + MEDIA], drafts);
  tabs.postMessage(key);
}
