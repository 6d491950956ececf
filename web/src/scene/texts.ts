// The words of the 3D and AR views. They come with the views' code, so the way to a seat does not carry them.
import el from "../../texts/scene.el.json";
import en from "../../texts/scene.en.json";
import pt from "../../texts/scene.pt.json";
import { type Language, settings } from "../device/settings";
import { Texts } from "../texts/texts";

const FILES: Record<Language, typeof en> = { en, el, pt };

export function say(key: keyof typeof en, parameters?: Record<string, number>): string {
  const { language } = settings.get();
  return new Texts(language, FILES[language]).say(key, parameters);
}
