// The tokens that this device holds, by table.
import { keptStore, useStore } from "./store";

export interface Keys {
  owner?: string;
  seats: string[];
}

export const NO_KEYS: Keys = { seats: [] };
const MOST_TABLES = 100;

const keyring = keptStore<Record<string, Keys>>("keys", {});

/** The key that a host may ask for before it opens a table. */
export const hostKey = keptStore("hostKey", "");

export function holdsAny({ owner, seats }: Keys): boolean {
  return owner !== undefined || seats.length > 0;
}

export function keysFor(code: string): Keys {
  return keyring.get()[code] ?? NO_KEYS;
}

export function useKeys(code: string): Keys {
  return useStore(keyring)[code] ?? NO_KEYS;
}

function keep(code: string, keys: Keys): void {
  keyring.set(Object.fromEntries(Object.entries({ ...keyring.get(), [code]: keys }).slice(-MOST_TABLES)));
}

export function addKeys(code: string, added: Partial<Keys>): void {
  const { owner, seats } = keysFor(code);
  keep(code, { owner: added.owner ?? owner, seats: [...new Set([...seats, ...(added.seats ?? [])])] });
}

export function dropToken(code: string, token: string): void {
  const { owner, seats } = keysFor(code);
  keep(code, { owner: owner === token ? undefined : owner, seats: seats.filter((held) => held !== token) });
}
