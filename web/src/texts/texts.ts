// Texts by key, in which {name} stands for a parameter.
export type Parameters = Readonly<Record<string, unknown>>;

export interface RulesSection {
  title: string;
  paragraphs: string[];
}

export type TextFile = Record<string, string | RulesSection[]>;

/** One pass, so that braces in a player's name are never taken for a parameter. */
export function fill(text: string, spell: (name: string) => string): string {
  return text.replace(/\{(\w+)\}/g, (_, name: string) => spell(name));
}

/** A name from a game's rules, for want of a text: `give_back` becomes "Give back". */
export function readable(name: string): string {
  const spaced = name.replace(/_+/g, " ").trim();
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

export class Texts {
  constructor(
    readonly language: string,
    private readonly file: TextFile,
  ) {}

  /** The text as it is written, if there is one. */
  find(key: string): string | undefined {
    const text = this.file[key];
    return typeof text === "string" ? text : undefined;
  }

  /** What follows `prefix` in each key that has nothing further. */
  namesUnder(prefix: string): string[] {
    const rests = Object.keys(this.file).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    );
    return rests.filter((rest) => !rest.includes("."));
  }

  /** A key is never shown: one with no text says nothing. */
  readonly say = (key: string, parameters: Parameters = {}): string =>
    fill(this.find(key) ?? "", (name) => String(parameters[name] ?? ""));

  list(items: string[]): string {
    return new Intl.ListFormat(this.language).format(items);
  }

  get rules(): RulesSection[] {
    const sections = Array.isArray(this.file.rules) ? this.file.rules : [];
    // A maker's file may hold anything.
    return sections.map((section) => ({
      title: String(section?.title ?? ""),
      paragraphs: [section?.paragraphs ?? []].flat().map(String),
    }));
  }
}
