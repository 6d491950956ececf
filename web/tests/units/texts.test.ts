import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { wrap } from "../../src/pictures/lettering";
import { captionOf } from "../../src/play/captions";
import { Texts } from "../../src/texts/texts";
import { Words } from "../../src/texts/words";
import { withStory } from "../../src/world/story";
import type { WorldNode } from "../../src/world/tree";
import type { View } from "../../src/world/view";
import { viewOfRing, viewWithHand } from "./tables";

const load = (language: string): Record<string, string> =>
  JSON.parse(readFileSync(`texts/${language}.json`, "utf8"));
const english = load("en");

function parametersByKey(texts: Record<string, string>) {
  return Object.entries(texts).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
}

function wordsFor(names: string[], game: Record<string, string>): Words {
  return new Words(new Texts("en", english), new Texts("en", game), viewWithHand([], names));
}

test.each(
  ["", "advice.", "devices.", "drawing.", "house.", "leaning.", "mats.", "real.", "scene."].flatMap(
    (part) => [`${part}el`, `${part}pt`],
  ),
)("%s has English's keys, each with the same parameters", (file) => {
  expect(parametersByKey(load(file))).toEqual(parametersByKey(load(file.replace(/..$/, "en"))));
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

test.each(["en", "el", "pt"])("every reason that a bot can give has words in %s", (language) => {
  const games = readdirSync("../games", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const reasons = ["src/bots", "src/cards", ...games.map(({ name }) => `games/${name}`)].flatMap((folder) => {
    const files = readdirSync(`../${folder}`).filter((name) => /\.(cpp|xml)$/.test(name));
    const code = files.map((name) => readFileSync(`../${folder}/${name}`, "utf8")).join();
    return Array.from(code.matchAll(/\bhint\.\w+/g), ([key]) => ({ folder, key }));
  });
  const isWorded = ({ folder, key }: { folder: string; key: string }) =>
    key in load(`advice.${language}`) ||
    (folder.startsWith("games") && key in load(`../../${folder}/texts/${language}`));
  expect(reasons.length).toBeGreaterThan(20);
  expect(reasons.filter((reason) => !isWorded(reason))).toEqual([]);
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

const MAKERS_THINGS: WorldNode[] = [
  { id: 20, kind: "deck", children: [{ id: 21, kind: "face", name: "night_owl" }] },
  { id: 22, kind: "zone", name: "old_well", children: [{ id: 23, kind: "card", card: "night_owl" }] },
  { id: 24, kind: "prompt", name: "doubt", seats: 1 },
  { id: 25, kind: "frame", CLAIMANT: "gid10" },
  { id: 26, kind: "frame", CLAIMANT: "gid11", ROLE: "night_owl" },
];

const makersWords = (game: Record<string, string> = {}) =>
  new Words(new Texts("en", english), new Texts("en", game), viewOfRing(3, MAKERS_THINGS));

test("a reference is said as its player, face or name, in a parameter or in the text itself", () => {
  const event = { kind: "text", text: "{who} hide {what} in {gid22}", who: "gid11 gid12", what: "gid23" };
  expect(makersWords().event(event)).toBe("Basil and Clover hide Night owl in Old well");
});

test("a prompt speaks of the innermost flow's variables", () => {
  const words = makersWords({
    "prompt.doubt.you": "{CLAIMANT} claims {ROLE}",
    "value.card.night_owl": "the Owl",
  });
  expect(words.prompt()).toBe("Basil claims the Owl");
});

test("a game with no texts still has prompts, buttons and labels", () => {
  const words = makersWords();
  expect([words.prompt(), words.prompt(2)]).toEqual(["Your turn", "Clover’s turn"]);
  expect(captionOf(words, { prompt: 1, verb: "give_to", target: "gid11", piece: 23 })).toBe("Give to Basil");
  expect([words.sentence("label.well_played"), words.sentence("3.5"), words.sentence("undo")]).toEqual([
    "Well played",
    "3.5",
    "undo",
  ]);
});

test("a card that nobody played is not told", () => {
  expect(makersWords().event({ kind: "played", card: "QS" })).toBe("");
  expect(makersWords().event({ kind: "played", card: "QS", seat: 1 })).toBe("Basil plays queen of spades");
});

test("the story goes on from view to view, and ends when a move is taken back", () => {
  const view = viewOfRing(2);
  const kinds = ({ story = [] }: View) => story.map(({ event }) => event.kind);
  const second = withStory(view, withStory(view, [], [{ kind: "drew" }]).story, [{ kind: "text" }]);
  expect(kinds(second)).toEqual(["drew", "text"]);
  expect(kinds(withStory(view, second.story, [{ kind: "undone" }]))).toEqual(["undone"]);
});

test("lettering breaks between words, and cuts what does not fit", () => {
  expect(wrap("Take two coins from anyone", 10, 3)).toEqual(["Take two", "coins from", "anyone"]);
  expect(wrap("Take two coins from anyone", 10, 2)).toEqual(["Take two", "coins from…"]);
});

test("an old roll is still told with the pips that it showed", () => {
  const showing = (pips: number) => viewOfRing(2, [{ id: 30, kind: "die", pips }]);
  const [earlier] = withStory(showing(2), [], [{ kind: "rolled", pieces: "30" }]).story ?? [];
  const words = new Words(new Texts("en", english), new Texts("en", {}), showing(6));
  expect(earlier && words.event(earlier.event)).toBe("The die shows 2");
});

test("a roll of hidden dice is not told", () => {
  expect(makersWords().event({ kind: "rolled", pieces: "90 91", pips: " " })).toBe("");
  expect(makersWords().event({ kind: "rolled", pieces: "90 91", pips: "2 5" })).toBe("The dice show 2 and 5");
});

test("milliseconds are said as seconds, for a counter with that unit and a parameter named so", () => {
  const view = viewOfRing(2, [{ id: 30, kind: "counter", name: "best", unit: "ms" }]);
  const words = new Words(new Texts("pt", {}), new Texts("pt", {}), view);
  expect([words.value("best", 7_150), words.value("coins", 7_150)]).toEqual(["7,15", "7150"]);
  expect(words.sentence("Em {time_ms}", { time_ms: 12_000 })).toBe("Em 12,00");
});
