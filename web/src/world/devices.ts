// The little that every page needs to know of devices. The rest is in `devices/`, which is fetched on demand.
import { everyNode, findAll, textOf } from "./tree";
import type { Action, Range, View } from "./view";

export interface Study {
  deals: boolean;
  level?: string;
  /** Those that are allowed, where not all are. */
  devices?: string[];
  views?: string[];
}

const wordsIn = (text: unknown) => (typeof text === "string" ? text.split(" ").filter(Boolean) : undefined);

export function studyOf({ world }: View): Study | undefined {
  const [node] = findAll(world.table, "study");
  if (!node) return undefined;
  const [devices, views] = [wordsIn(node.devices), wordsIn(node.views)];
  return { deals: Boolean(node.deals), level: textOf(node, "level"), devices, views };
}

/** The range of an action that a wand measures, and nobody chooses. */
export const measureOf = ({ ranges = {} }: Action): Range | undefined =>
  Object.values(ranges).find(({ by }) => by);

/** The ranges of an action that its player does choose. */
export const dialsOf = ({ ranges = {} }: Action) => Object.entries(ranges).filter(([, { by }]) => !by);

export const isDeviceWaiting = ({ world }: View) =>
  findAll(world.live, "device").some(({ waiting }) => waiting);

const DEVICE_KINDS = ["device", "tag", "study", "die", "gesture"];

export const involvesDevices = ({ world, actions }: View) =>
  actions.some(measureOf) ||
  Object.values(world).some((tree) => everyNode(tree).some(({ kind }) => DEVICE_KINDS.includes(kind)));
