import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { pack, unpack } from "../../src/studio/draft/archive";
import { LIMITS } from "../../src/studio/draft/folder";

const XML = '<game id="a" name="Ξερή">\n</game>\n';
const ONLY_XML = { folder: { files: { "game.xml": XML }, media: {} }, skipped: [] };

const zipOf = (entries: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(entries).map(([name, text]) => [name, strToU8(text)])));

test("a packed folder unpacks to the same texts and bytes", () => {
  const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)).toString("base64");
  const folder = {
    files: { "game.xml": XML, "texts/el.json": "{}", "art/a.svg": "<svg/>", "studio.json": "{}" },
    media: { "sounds/a.wav": everyByte, "art/empty.png": "" },
  };
  expect(unpack(pack(folder, "a"))).toEqual({ folder, skipped: [] });
});

test.each([
  ["no top folder", { "game.xml": XML }],
  ["folders above it", { "a/": "", "a/b c/game.xml": XML }],
  [
    "a Mac's litter",
    { "__MACOSX/game.xml": "x", "a/game.xml": XML, "a/.DS_Store": "x", "a/._game.xml": "x" },
  ],
  ["Windows's marks", { "a\\game.xml": `\uFEFF${XML.replaceAll("\n", "\r\n")}`, "a\\Thumbs.db": "x" }],
])("a zip with %s is read", (_, entries) => {
  expect(unpack(zipOf(entries))).toEqual(ONLY_XML);
});

test("a lone game.xml is read, in UTF-8 or UTF-16", () => {
  expect(unpack(strToU8(XML))).toEqual(ONLY_XML);
  expect(unpack(Buffer.from(`\uFEFF${XML}`, "utf16le"))).toEqual(ONLY_XML);
});

test("what is no part of a game is left out and named", () => {
  const zip = zipOf({ "a/game.xml": XML, "a/notes.txt": "", "a/art/my cat.png": "", "b/game.xml.xml": "" });
  expect(unpack(zip)).toEqual({
    ...ONLY_XML,
    skipped: ["a/notes.txt", "a/art/my cat.png", "b/game.xml.xml"],
  });
});

test("too much, no game and a cut-off zip are each refused as such", () => {
  const many = Array.from({ length: LIMITS.files }, (_, index) => [`art/${index}.png`, ""]);
  expect(unpack(zipOf({ "game.xml": XML, ...Object.fromEntries(many) }))).toEqual({ refused: "too_large" });
  expect(unpack(zipOf({ "game.xml": " ".repeat(LIMITS.bytes + 1) }))).toEqual({ refused: "too_large" });
  expect(unpack(zipOf({ "rules.xml": XML }))).toEqual({ refused: "no_game" });
  expect(unpack(strToU8("hello"))).toEqual({ refused: "no_game" });
  expect(unpack(zipOf({ "game.xml": XML }).slice(0, 40))).toEqual({ refused: "damaged" });
}, 30_000);
