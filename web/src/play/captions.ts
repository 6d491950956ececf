// What an action's button says, with or without the game's texts.
import { readable } from "../texts/texts";
import type { Words } from "../texts/words";
import type { Action } from "../world/view";

/** These say nothing that the player does not know from what they tapped. */
const UNSAID = ["prompt", "verb", "ranges", "piece", "card", "square", "zone"];

/** The fields in `open` have yet to be chosen. */
function withBlanks(action: Action, open: string[]) {
  return { ...action, ...Object.fromEntries(open.map((name) => [name, "…"])) };
}

export function captionOf(words: Words, action: Action, open: string[] = []): string {
  const values = Object.entries(action)
    .filter(([name]) => !UNSAID.includes(name) && !open.includes(name))
    .map(([name, value]) => words.value(name, value));
  const own = words.inFlow(`action.${action.verb}`, withBlanks(action, open));
  return own ?? [readable(action.verb), ...values].join(" ");
}

export function helpOf(words: Words, action: Action, open: string[] = []): string | undefined {
  return words.inFlow(`action.${action.verb}.help`, withBlanks(action, open));
}

export function fieldName(words: Words, name: string): string {
  return words.say(`field.${name}`) || readable(name);
}
