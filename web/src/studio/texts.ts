// The studio's words. They come with its code, so the way to a seat does not carry them.
import el from "../../texts/studio.el.json";
import en from "../../texts/studio.en.json";
import pt from "../../texts/studio.pt.json";
import { settings } from "../device/settings";
import { Refusal } from "../host/http";
import { bundledTexts } from "../texts/bundled";

export type TextKey = keyof typeof en;

export const say = bundledTexts<typeof en>({ en, el, pt });

export function figure(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(settings.get().language, { maximumFractionDigits: 1, ...options });
}

/** The host words a problem to follow a file's name and line. Here it stands alone. */
export const sentence = (message: string) =>
  message.replace(/^./, (first) => first.toUpperCase()).replace(/([^.?!])$/, "$1.");

/** A maker is told the host's own sentence, which names what is wrong. */
export function explain(error: unknown): string {
  return error instanceof Refusal ? error.message : say("host.unreachable");
}
