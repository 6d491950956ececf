// Reads a draft's texts, and keeps them in step when what they name is renamed.
import { jsonLanguage } from "@codemirror/lang-json";
import { type TextFile, Texts } from "../../texts/texts";
import type { Files } from "../draft/folder";
import { type Span, valueIn } from "../xml/document";
import { type Splice, spliced } from "../xml/splices";
import { outlineOf } from "./outline";

interface Entry {
  /** Both as written, with their quotes. */
  key: Span & { text: string };
  value: Span & { text: string };
}

function entriesIn(text: string): Entry[] {
  const part = ({ from, to }: Span) => ({ from, to, text: text.slice(from, to) });
  const properties = jsonLanguage.parser.parse(text).topNode.firstChild?.getChildren("Property") ?? [];
  return properties.flatMap(({ firstChild: key, lastChild: value }) =>
    key && value ? { key: part(key), value: part(value) } : [],
  );
}

function editEntries(
  files: Files,
  made: (entry: Entry, index: number, all: Entry[]) => Splice | false,
): Files {
  const edited = (text: string) =>
    spliced(
      text,
      entriesIn(text).flatMap((...entry) => made(...entry) || []),
    );
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, path.startsWith("texts/") ? edited(text) : text]),
  );
}

/** Sets the game's name in those of its texts where it is still `from`, and so no translation. */
export function setTitle(files: Files, name: string, from: string): Files {
  return editEntries(files, ({ key, value }) => {
    const meant = key.text === '"name"' && value.text === JSON.stringify(from);
    return meant && { ...value, insert: JSON.stringify(name) };
  });
}

/** Takes a key out of every language, with its comma. */
export function dropText(files: Files, name: string): Files {
  return editEntries(files, ({ key, value }, index, all) => {
    const [before, after] = [all[index - 1], all[index + 1]];
    const span = after
      ? { from: key.from, to: after.key.from }
      : { from: before?.value.to ?? key.from, to: value.to };
    return key.text === JSON.stringify(name) && { ...span, insert: "" };
  });
}

export function renamePromptTexts(files: Files, from: string, to: string): Files {
  const prefix = `"prompt.${from}.`;
  return editEntries(
    files,
    ({ key }) =>
      key.text.startsWith(prefix) && {
        from: key.from,
        to: key.from + prefix.length,
        insert: `"prompt.${to}.`,
      },
  );
}

/** As at a real table, a game that lacks the language is played in English. */
export function textsOf(files: Files, language: string): Texts {
  const name = valueIn(outlineOf(files).game, "name") ?? "";
  const spoken = `texts/${language}.json` in files ? language : "en";
  try {
    const file: TextFile | null = JSON.parse(files[`texts/${spoken}.json`] ?? "{}");
    return new Texts(spoken, { name, ...file });
  } catch {
    return new Texts(spoken, { name });
  }
}
