// What a page leaves for `devices/Companion`, whose code is fetched only once there is something for it to do.
import { createStore, keptStore } from "./store";

/** Once it has been called it stays, at this table and the next. */
export const companionCalled = createStore(false);

/** What the page was moved to HTTPS for. */
export type Errand = "devices" | "motion";

export const errand = createStore<Errand | undefined>(undefined);

/** What keyboard-style readers have typed, until it is dealt with. */
export const typedTags = createStore<string[]>([]);

/** A piece is known by its name and seat, and its place among those alike: its id may differ at another table. */
export type KeptMeaning = { card: string } | { name?: string; seat?: number; nth: number };

/** By game and by tag. */
export const keptTags = keptStore<Record<string, Record<string, KeptMeaning>>>("tags", {});

/** Whether this phone's camera is offered for pointing at markers. */
export const pointsByCamera = keptStore("pointing", false);
