// What a port is called: by the game's word for whatever it stands for.
import { fieldName } from "../../play/captions";
import { fill, readable } from "../../texts/texts";
import type { Words } from "../../texts/words";
import type { Port } from "../roster";
import { say } from "../texts";

const INPUTS = ["button", "dial", "tag", "motion", "shaking", "throw", "pips", "hold", "grid"] as const;
const OUTPUTS = ["lamp", "servo", "text", "dice", "guide"] as const;

export function typeName(type: string): string {
  const known = [...INPUTS, ...OUTPUTS].find((each) => each === type);
  return known ? say(`port.${known}`) : readable(type);
}

export const plainName = (name: string) => readable(name.replaceAll("-", " "));

/** The words for a verb, a choice or an attribute, whichever a port of this type stands for. */
export function meaningName(words: Words, type: string, name: string): string {
  if (name === type) return typeName(type);
  if (type === "dial") return fieldName(words, name);
  const text = words.game.find(`${type === "button" ? "action" : "counter"}.${name}`);
  return text ? fill(text, () => "…") : plainName(name);
}

export const portName = (words: Words, { type, standsFor }: Port) => meaningName(words, type, standsFor);
