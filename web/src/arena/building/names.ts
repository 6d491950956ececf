import { readable } from "../../texts/texts";
import type { Words } from "../../texts/words";
import type { Model } from "../models";
import { say } from "../texts";

const REAL_MODELS = ["box", "ramp", "cylinder"] as const;

export function nameOf({ name }: Model, words: Words): string {
  const real = REAL_MODELS.find((model) => model === name);
  return words.game.find(`value.model.${name}`) ?? (real ? say(`model.${real}`) : readable(name));
}
