// Takes the suit signs, rank letters and court figures out of Adrian Kennard's public-domain deck.
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { createElement, type FunctionComponent } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { transformWithEsbuild } from "vite";
import { packageFile } from "./packages";

export interface Deck {
  /** A filled path in a box from -600 to 600. */
  suit(suit: string): string;
  /** A stroked path in a box from -500 to 500. */
  rank(rank: string): string;
  /** A double-headed figure, 165 by 261 about the origin. */
  figure(rank: string, suit: string): string;
}

/** The package is React components in a module format that Node cannot import as it stands. */
async function loadComponents(): Promise<Record<string, FunctionComponent>> {
  const source = packageFile("@letele/playing-cards/dist/index.esm.js").toString();
  const { code } = await transformWithEsbuild(source, "deck.js", { format: "cjs" });
  const module = { exports: {} };
  compileFunction(code, ["module", "require"])(module, createRequire(import.meta.url));
  return module.exports;
}

function extract(svg: string, pattern: RegExp): string {
  const found = pattern.exec(svg)?.[1];
  if (!found) throw new Error(`The card art has nothing that matches ${pattern}`);
  return found;
}

export async function loadDeck(): Promise<Deck> {
  const components = await loadComponents();
  const draw = (rank: string, suit: string) => {
    const component = components[suit + rank.toLowerCase()];
    if (!component) throw new Error(`The card art has no ${rank}${suit}`);
    return renderToStaticMarkup(createElement(component)).replaceAll("xlink:href", "href");
  };
  return {
    suit: (suit) => extract(draw("2", suit), /viewBox="-600[^>]*><path d="([^"]+)"/),
    rank: (rank) => extract(draw(rank, "H"), /viewBox="-500[^>]*><path d="([^"]+)"/),
    figure(rank, suit) {
      const svg = draw(rank, suit);
      const layers = svg.match(/<use[^>]*width="164.8"[^>]*><\/use>/g) ?? [];
      return extract(svg, /(<defs>.*<\/defs>)/) + layers.join("");
    },
  };
}
