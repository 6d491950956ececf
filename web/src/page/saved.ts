// The levels that this browser has saved, newest first. The host has their files.
import { keptStore } from "../device/store";

export interface Saved {
  id: string;
  name: string;
}

const MOST_SAVED = 100;

export const savedLevels = keptStore<Saved[]>("levels", []);

export function forgetLevel(id: string): void {
  savedLevels.set(savedLevels.get().filter((saved) => saved.id !== id));
}

export function rememberLevel(level: Saved): void {
  forgetLevel(level.id);
  savedLevels.set([level, ...savedLevels.get()].slice(0, MOST_SAVED));
}
