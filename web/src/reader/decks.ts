// Where a taught deck is kept: by the table, and by the browser that taught it. One with no bytes is no deck.
import { createStore, get, set } from "idb-keyval";
import { ask, askJson, tablePath } from "../host/http";

export interface TableAccess {
  code: string;
  token: string;
}

export const NO_DECK = new ArrayBuffer(0);

const KEY = "deck";
const shelf = () => createStore("feltwork-cards", "taught");
let remembered: Promise<ArrayBuffer> | undefined;

async function readShelf(): Promise<ArrayBuffer> {
  return (await get<ArrayBuffer>(KEY, shelf())) ?? NO_DECK;
}

export function rememberedDeck(): Promise<ArrayBuffer> {
  remembered ??= readShelf().catch(() => NO_DECK);
  return remembered;
}

/** Where storage is refused, it lasts as long as the page. */
export async function rememberDeck(deck: ArrayBuffer): Promise<void> {
  remembered = Promise.resolve(deck);
  try {
    await set(KEY, deck, shelf());
  } catch {
    // Private browsing, or a full disk.
  }
}

export async function fetchDeck({ code, token }: TableAccess): Promise<ArrayBuffer> {
  return (await ask(tablePath(code, "taught_deck"), { token })).arrayBuffer();
}

/** Gives the version by which the table now knows it. */
export async function sendDeck({ code, token }: TableAccess, deck: ArrayBuffer): Promise<string> {
  const body = new Blob([deck]);
  return (await askJson<{ taught_deck: string }>(tablePath(code, "taught_deck"), { token, body }))
    .taught_deck;
}
