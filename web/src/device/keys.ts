// The tokens that this device holds, by table.
import { keptStore, useStore } from "./store";

export interface Keys {
  owner?: string;
  seats: string[];
  /** A camera's or a shared screen's: it sees what a spectator sees, and may tap for real cards. */
  station?: string;
  /** That of the one screen that is shown the camera's picture. */
  picture?: string;
  /** A seat has left a shared device, and the one that remains has not yet asked to see its hand. */
  covered?: boolean;
}

export const NO_KEYS: Keys = { seats: [] };
const MOST_TABLES = 100;

const keyring = keptStore<Record<string, Keys>>("keys", {});

/** The key that a host may ask for before it opens a table. */
export const hostKey = keptStore("hostKey", "");

export function holdsAny({ owner, seats }: Keys): boolean {
  return owner !== undefined || seats.length > 0;
}

/** A token for what anyone at the table may do. */
export function anyToken({ owner, station, picture, seats }: Keys): string | undefined {
  return owner ?? seats[0] ?? station ?? picture;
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
  const { owner, station, picture, seats, covered } = keysFor(code);
  keep(code, {
    owner: added.owner ?? owner,
    station: added.station ?? station,
    picture: added.picture ?? picture,
    seats: [...new Set([...seats, ...(added.seats ?? [])])],
    covered,
  });
}

/** Takes up the keys of the latest table that led to this one, unless this one's are known already. */
export function inheritKeys(code: string, earlier: string[]): void {
  const inherited = earlier.map(keysFor).find(anyToken);
  if (inherited && !(code in keyring.get())) addKeys(code, inherited);
}

export function dropToken(code: string, token: string): void {
  const { owner, station, picture, seats, covered } = keysFor(code);
  const unlessDropped = (held?: string) => (held === token ? undefined : held);
  const left = seats.filter((held) => held !== token);
  const wasShared = left.length > 0 && left.length < seats.length;
  keep(code, {
    owner: unlessDropped(owner),
    station: unlessDropped(station),
    picture: unlessDropped(picture),
    seats: left,
    covered: covered || wasShared,
  });
}

export function uncover(code: string): void {
  keep(code, { ...keysFor(code), covered: undefined });
}
