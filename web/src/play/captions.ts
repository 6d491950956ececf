// What an action's button says, with or without the game's texts.
import { readable } from "../texts/texts";
import type { Words } from "../texts/words";
import { dialsOf } from "../world/devices";
import type { Action } from "../world/view";
import { type Choice, choicesOf, openFields } from "./grouping";

/** These say nothing that the player does not know from what they tapped. */
const UNSAID = ["prompt", "verb", "ranges", "piece", "card", "square", "zone", "dice"];

/** The fields in `open` have yet to be chosen. */
function withBlanks(action: Action, open: string[]) {
  return { ...action, ...Object.fromEntries(open.map((name) => [name, "…"])) };
}

/** Without a text, a lone value follows the verb, and several are each given their field's name. */
export function captionOf(words: Words, action: Action, open: string[] = []): string {
  const own = words.inFlow(`action.${action.verb}`, withBlanks(action, open));
  if (own !== undefined) return own;
  const verb = readable(action.verb);
  const isSaid = (name: string) =>
    !UNSAID.includes(name) && !open.includes(name) && !action.ranges?.[name]?.by;
  const names = Object.keys(action).filter(isSaid);
  const said = (name: string) => words.value(name, action[name]);
  if (names.length < 2) return [verb, ...names.map(said)].join(" ");
  return `${verb}: ${names.map((name) => `${fieldName(words, name).toLowerCase()} ${said(name)}`).join(", ")}`;
}

/** Fields need their names in sight where the button has no text to explain them, or two are bare numbers. */
export function needsLabels(words: Words, { verb, fields, actions }: Choice): boolean {
  const numbers = fields.filter(({ name, values }) =>
    values.every((value) => /^-?\d+$/.test(words.value(name, value))),
  );
  const dials = dialsOf(actions[0]);
  return words.game.find(`action.${verb}`) === undefined || numbers.length + dials.length > 1;
}

export function helpOf(words: Words, action: Action, open: string[] = []): string | undefined {
  return words.inFlow(`action.${action.verb}.help`, withBlanks(action, open));
}

/** A few letters for the square on which it is made. */
export const markOf = (words: Words, action: Action) => words.inFlow(`action.${action.verb}.mark`, action);

/** What the game asks once this verb's button has been pressed, if it has words for that. */
export const questionOf = (words: Words, verb: string) => words.inFlow(`action.${verb}.ask`);

/** The headline while a verb that has been pressed waits for its fields. */
export function stepOf(words: Words, actions: Action[], verb?: string): string | undefined {
  const choice = choicesOf(actions).find((candidate) => candidate.verb === verb);
  return (
    choice && (questionOf(words, choice.verb) ?? captionOf(words, choice.actions[0], openFields(choice)))
  );
}

export function fieldName(words: Words, name: string): string {
  return words.say(`field.${name}`) || readable(name);
}
