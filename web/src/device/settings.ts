// How this device's user likes things shown.
import { createStore, keptStore, useStore } from "./store";

export const LANGUAGES = { en: "English", el: "Ελληνικά", pt: "Português" };
export type Language = keyof typeof LANGUAGES;

export type ViewMode = "flat" | "3d" | "ar";

export interface Settings {
  language: Language;
  name: string;
  sound: boolean;
  largePrint: boolean;
  fourColours: boolean;
  /** A shared screen on a wall has all its text one way up. */
  upright: boolean;
  /** A shared screen says aloud what happens. */
  speaks: boolean;
  /** A shared screen is thrown onto the table, over real cards. */
  projector: boolean;
}

function browserLanguage(): Language {
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return spoken.find((language): language is Language => language in LANGUAGES) ?? "en";
}

const DEFAULTS: Settings = {
  language: browserLanguage(),
  name: "",
  sound: true,
  largePrint: false,
  fourColours: false,
  upright: false,
  speaks: false,
  projector: false,
};

/** Only what the user chose is kept, so that the rest goes on following the browser. */
const chosen = keptStore<Partial<Settings>>("settings", {});

export const settings = createStore({ ...DEFAULTS, ...chosen.get() });
chosen.subscribe(() => settings.set({ ...DEFAULTS, ...chosen.get() }));

/** One browser may show a seat in one window and the shared screen in another, each in its own way. */
export const viewMode = keptStore<ViewMode>("view", "flat", { inStep: false });

/** What makes a 3D view lean, as if the screen were a pane of glass: the front camera, or else tilt or a pointer. */
export type Leaning = "off" | "head" | "hand";

export const leaning = keptStore<Leaning>("leaning", "off", { inStep: false });

export function changeSettings(change: Partial<Settings>): void {
  chosen.set({ ...chosen.get(), ...change });
}

export function useSettings(): Settings {
  return useStore(settings);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
