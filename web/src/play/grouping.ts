// Folds a list of legal actions into a few controls, knowing nothing of what they mean.
import { dialsOf } from "../world/devices";
import { childrenOf } from "../world/tree";
import type { Action, Range, View } from "../world/view";

export type FieldValue = string | number | boolean;
export type Selection = Record<string, FieldValue>;

/** The actions with one verb, and the fields in which they differ. */
export interface Choice {
  verb: string;
  actions: [Action, ...Action[]];
  fields: { name: string; values: FieldValue[] }[];
}

function valueIn(action: Action, name: string): FieldValue {
  const value = action[name];
  return value === undefined || typeof value === "object" ? false : value;
}

function differingFields(actions: Action[]): Choice["fields"] {
  const names = new Set(actions.flatMap((action) => Object.keys(action)));
  return [...names]
    .filter((name) => name !== "prompt" && name !== "dice" && !actions.some(({ ranges }) => ranges?.[name]))
    .map((name) => ({ name, values: [...new Set(actions.map((action) => valueIn(action, name)))] }))
    .filter(({ values }) => values.length > 1);
}

export function choicesOf(actions: Action[]): Choice[] {
  const byVerb = new Map<string, Choice["actions"]>();
  for (const action of actions) {
    const earlier = byVerb.get(action.verb);
    byVerb.set(action.verb, earlier ? [...earlier, action] : [action]);
  }
  return [...byVerb].map(([verb, alike]) => ({ verb, actions: alike, fields: differingFields(alike) }));
}

function withinRange(wanted: number, { min, max, step }: Range): number {
  const steps = Math.min(Math.max(Math.round((wanted - min) / step), 0), Math.floor((max - min) / step));
  return min + steps * step;
}

/** The legal action nearest to a selection. Where no action has it all, the fields chosen last win. */
export function actionFor({ actions, fields }: Choice, selection: Selection): Action {
  let candidates: Action[] = actions;
  for (const [name, value] of Object.entries(selection).reverse()) {
    if (!fields.some((field) => field.name === name)) continue;
    const matching = candidates.filter((action) => valueIn(action, name) === value);
    if (matching.length > 0) candidates = matching;
  }
  const action = { ...(candidates[0] ?? actions[0]) };
  for (const [name, range] of dialsOf(action)) {
    const wanted = selection[name];
    if (typeof wanted === "number") action[name] = withinRange(wanted, range);
  }
  return action;
}

/** The selection with one field changed, and moved to the end as the latest. */
export function select(selection: Selection, name: string, value: FieldValue): Selection {
  const { [name]: _replaced, ...rest } = selection;
  return { ...rest, [name]: value };
}

/** The selection that gives this action. */
export function selectionOf(choice: Choice, action: Action): Selection {
  return Object.fromEntries(openFields(choice).map((name) => [name, valueIn(action, name)]));
}

export function chosenValue(choice: Choice, selection: Selection, name: string): FieldValue {
  return valueIn(actionFor(choice, selection), name);
}

/** What the table has posted, such as the contract: a correction starts from it. */
export function postedIn({ world }: View): Selection {
  return Object.assign({}, ...childrenOf(world.game, "label"));
}

/** The choice that has most of a selection's fields: the one that it describes. */
export function describedBy(choices: Choice[], selection: Selection): Choice | undefined {
  const shared = ({ actions }: Choice) => Object.keys(selection).filter((name) => name in actions[0]).length;
  return [...choices].sort((a, b) => shared(b) - shared(a))[0];
}

/** The names of everything that is left to choose. */
export const openFields = ({ actions, fields }: Choice) => [
  ...fields.map(({ name }) => name),
  ...dialsOf(actions[0]).map(([name]) => name),
];

const hasRanges = ({ actions }: Choice) => actions.some((action) => dialsOf(action).length > 0);

/** One action, with nothing to choose. */
export const isPlain = (choice: Choice) => choice.fields.length === 0 && !hasRanges(choice);

/** Actions that differ in one field alone, so that choosing its value chooses the action. */
export const isList = (choice: Choice) => choice.fields.length === 1 && !hasRanges(choice);
