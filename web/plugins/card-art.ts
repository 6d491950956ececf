// Emits one picture for each card of the two-colour and four-colour decks, and `virtual:card-art` to find them.
import type { Plugin } from "vite";
import { RANKS, SUITS } from "../src/cards/faces";
import { drawBack, drawBadge, drawFace, INKS } from "./card-faces";
import { loadDeck } from "./kennard";
import { fingerprint } from "./packages";

const MODULE = "virtual:card-art";

export function cardArt(): Plugin {
  return {
    name: "card-art",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const deck = await loadDeck();
      const pictures = new Map([["back", drawBack()]]);
      for (const [colours, inks] of Object.entries(INKS)) {
        for (const [suit, ink] of Object.entries(inks)) {
          for (const rank of RANKS) {
            pictures.set(`${colours}/${rank}${suit}`, drawFace(deck, rank, suit, ink));
            pictures.set(`${colours}-badges/${rank}${suit}`, drawBadge(deck, rank, suit, ink));
          }
        }
      }
      const folder = `assets/cards-${fingerprint([...pictures.values()].join())}`;
      for (const [name, source] of pictures) {
        this.emitFile({ type: "asset", fileName: `${folder}/${name}.svg`, source });
      }
      const suitPaths = Object.fromEntries(SUITS.map((suit) => [suit, deck.suit(suit)]));
      return `export const folder = "/${folder}"; export const suitPaths = ${JSON.stringify(suitPaths)};`;
    },
  };
}
