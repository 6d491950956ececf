// Fetches texts in the user's language, and hands the client's own to every component.
import { createContext, useContext } from "react";
import { type Language, useSettings } from "../device/settings";
import { askJson, Refusal } from "../host/http";
import { useLoaded } from "../ui/useLoaded";
import { type TextFile, Texts } from "./texts";

const FILES = import.meta.glob<TextFile>("../../texts/??.json", { import: "default" });

export const ClientTexts = createContext(new Texts("en", {}));

export function useTexts(): Texts {
  return useContext(ClientTexts);
}

export async function loadClientTexts(language: Language): Promise<Texts> {
  return new Texts(language, (await FILES[`../../texts/${language}.json`]?.()) ?? {});
}

/** A game that lacks the language is played in English. */
async function loadGameTexts(game: string, language: Language): Promise<Texts> {
  try {
    return new Texts(language, await askJson<TextFile>(`/games/${game}/texts/${language}.json`));
  } catch (error) {
    if (error instanceof Refusal && language !== "en") return loadGameTexts(game, "en");
    throw error;
  }
}

export function useGameTexts(game: string | undefined): Texts | undefined {
  const { language } = useSettings();
  return useLoaded(`${game}/${language}`, async () => (game ? loadGameTexts(game, language) : undefined))
    .value;
}
