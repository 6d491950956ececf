// The drafts that this browser keeps. They are in IndexedDB, since art outgrows `localStorage`.
import { createStore, del, get, set, values } from "idb-keyval";
import type { Folder } from "./folder";

export interface Draft {
  key: string;
  folder: Folder;
  /** When it last changed, in milliseconds since 1970. */
  time: number;
  /** The id of the host's game that it came from or was saved as, which it may replace unasked. */
  savedAs?: string;
  /** Whether it is as the host has it. */
  saved: boolean;
}

const drafts = createStore("feltwork-studio", "drafts");

/** `randomUUID` is missing on plain HTTP. */
export const randomText = () => crypto.getRandomValues(new Uint32Array(2)).join("");

export function newDraft(folder: Folder, savedAs?: string): Draft {
  return { key: randomText(), folder, time: Date.now(), savedAs, saved: savedAs !== undefined };
}

/** The newest first. A browser that refuses storage has none. */
export async function keptDrafts(): Promise<Draft[]> {
  try {
    return (await values<Draft>(drafts)).sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

export const keptDraft = async (key: string) => get<Draft>(key, drafts);

export const keepDraft = async (draft: Draft) => set(draft.key, draft, drafts);

export const discardDraft = async (key: string) => del(key, drafts);
