// Fetches texts in the user's language, and hands the client's own to every component.
import { createContext, useContext } from "react";
import { type Language, useSettings } from "../device/settings";
import { askJson, fetchGames, Refusal } from "../host/http";
import { type FileUrl, hostedFiles } from "../table/files";
import { useLoaded } from "../ui/useLoaded";
import { readable, type TextFile, Texts } from "./texts";

const FILES = import.meta.glob<TextFile>("../../texts/??.json", { import: "default" });

export const ClientTexts = createContext(new Texts("en", {}));

export function useTexts(): Texts {
  return useContext(ClientTexts);
}

export async function loadClientTexts(language: Language): Promise<Texts> {
  return new Texts(language, (await FILES[`../../texts/${language}.json`]?.()) ?? {});
}

/** Undefined where the game has no such file, or one that cannot be read. */
async function fetchTexts(fileUrl: FileUrl, language: Language): Promise<TextFile | undefined> {
  try {
    return await askJson<TextFile>(fileUrl(`texts/${language}.json`));
  } catch (error) {
    if (error instanceof Refusal || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** A game that lacks the language is played in English, and one with no texts at all still has a name. */
async function loadGameTexts(game: string, fileUrl: FileUrl, language: Language): Promise<Texts> {
  const file = await fetchTexts(fileUrl, language);
  if (!file && language !== "en") return loadGameTexts(game, fileUrl, "en");
  const name = file?.name ?? (await fetchGames()).find(({ id }) => id === game)?.name ?? readable(game);
  return new Texts(language, { ...file, name });
}

export function useGameTexts(game: string | undefined, edition?: string): Texts | undefined {
  const { language } = useSettings();
  const load = async () => (game ? loadGameTexts(game, hostedFiles(game, edition), language) : undefined);
  return useLoaded(`${game}/${edition}/${language}`, load).value;
}
