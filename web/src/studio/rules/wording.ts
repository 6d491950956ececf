// Reads a draft's texts, and keeps them in step when what they name is renamed.
import { jsonLanguage } from "@codemirror/lang-json";
import { type TextFile, Texts } from "../../texts/texts";
import type { Files } from "../draft/folder";
import type { Span } from "../xml/document";
import { type Splice, spliced } from "../xml/splices";

interface Entry {
  /** Both as written, with their quotes. */
  key: Span & { text: string };
  value: Span & { text: string };
}

function editEntries(files: Files, made: (entry: Entry) => Splice | false): Files {
  function edited(text: string): string {
    const part = ({ from, to }: Span) => ({ from, to, text: text.slice(from, to) });
    const properties = jsonLanguage.parser.parse(text).topNode.firstChild?.getChildren("Property") ?? [];
    const splices = properties.flatMap(
      ({ firstChild: key, lastChild: value }) =>
        (key && value && made({ key: part(key), value: part(value) })) || [],
    );
    return spliced(text, splices);
  }
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, path.startsWith("texts/") ? edited(text) : text]),
  );
}

/** Sets the game's name in its texts: in all, or only where it is still `from` and so no translation. */
export function setTitle(files: Files, name: string, from?: string): Files {
  return editEntries(files, ({ key, value }) => {
    const meant = key.text === '"name"' && (from === undefined || value.text === JSON.stringify(from));
    return meant && { ...value, insert: JSON.stringify(name) };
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
  const spoken = `texts/${language}.json` in files ? language : "en";
  try {
    const file: TextFile | null = JSON.parse(files[`texts/${spoken}.json`] ?? "{}");
    return new Texts(spoken, file ?? {});
  } catch {
    return new Texts(spoken, {});
  }
}
