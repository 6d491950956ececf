// Texts that come with the code that says them, so that the way to a seat does not carry them.
import { type Language, settings } from "../device/settings";
import { type Parameters, Texts } from "./texts";

/** Gives a function that says a key in the user's language. */
export function bundledTexts<File extends Record<string, string>>(files: Record<Language, File>) {
  return (key: keyof File & string, parameters?: Parameters): string => {
    const { language } = settings.get();
    return new Texts(language, files[language]).say(key, parameters);
  };
}
