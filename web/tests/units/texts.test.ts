import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Texts } from "../../src/texts/texts";
import { Words } from "../../src/texts/words";
import { viewWithHand } from "./tables";

const load = (language: string): Record<string, string> =>
  JSON.parse(readFileSync(`texts/${language}.json`, "utf8"));
const english = load("en");

function parametersByKey(texts: Record<string, string>) {
  return Object.entries(texts).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
}

function wordsFor(names: string[], game: Record<string, string>): Words {
  return new Words(new Texts("en", english), new Texts("en", game), viewWithHand([], names));
}

test.each(["el", "pt"])("%s has English's keys, each with the same parameters", (language) => {
  expect(parametersByKey(load(language))).toEqual(parametersByKey(english));
});

test("every dotted key that the code asks for by name has a text", () => {
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((path) =>
    /\.tsx?$/.test(path),
  );
  const code = sources.map((path) => readFileSync(`src/${path}`, "utf8")).join();
  const asked = Array.from(code.matchAll(/\bsay\("(\w+\.[\w.]+)"/g), ([, key = ""]) => key);
  const files = readdirSync("texts").filter((name) => name.endsWith("en.json"));
  const known = files.flatMap((name) => Object.keys(load(name.replace(".json", ""))));
  expect(asked.length).toBeGreaterThan(50);
  expect(asked.filter((key) => !known.includes(key))).toEqual([]);
});

test("parameters become names, signs and the game's own words for values", () => {
  const words = wordsFor(["Ana"], {
    "event.x": "{seat}, {team}, {suit}, {card}, {stake}",
    "value.stake.2": "closed",
  });
  expect(words.event({ kind: "x", seat: 1, team: 0, suit: "H", card: "QS", stake: 2 })).toBe(
    "Basil, Suns, ♥, queen of spades, closed",
  );
});

test("a name that looks like a parameter stays as it was typed", () => {
  const words = wordsFor(["{team} $&"], { "event.x": "{seat} of {team}" });
  expect(words.event({ kind: "x", seat: 0, team: 1 })).toBe("{team} $& of Moons");
});

test("an event with no text says nothing, never its key", () => {
  expect(wordsFor([], {}).event({ kind: "unheard_of" })).toBe("");
});
