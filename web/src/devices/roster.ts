// The devices of a table, put together from what `table` keeps and what `live` says now.
import { studyOf } from "../world/devices";
import { hasRealCards } from "../world/people";
import { hasMovablePieces } from "../world/surface";
import { findAll, numberOf, textOf, type Value, type WorldNode } from "../world/tree";
import type { View } from "../world/view";

export const DEVICE_KINDS = ["dicebox", "wand", "reader", "board", "gadget", "camera"] as const;
export type DeviceKind = (typeof DEVICE_KINDS)[number];

export interface Port {
  name: string;
  type: string;
  min?: number;
  max?: number;
  value?: Value;
  /** The verb, choice or attribute. */
  standsFor: string;
}

export interface Device {
  id: Value;
  /** A seat's phone has none. */
  label?: string;
  link?: string;
  standing: "waiting" | "admitted" | "refused";
  present: boolean;
  trusted: boolean;
  seat?: number;
  /** The type of each port that a gadget has declared. */
  types: string[];
  /** None until it is admitted. */
  ports: Port[];
  readings?: WorldNode;
}

/** The label of the owner's or a station's browser, which serves as a tag reader. */
const BROWSER = "browser";

function portOf(node: WorldNode): Port {
  const name = String(node.port);
  return {
    name,
    type: String(node.type),
    min: numberOf(node, "min"),
    max: numberOf(node, "max"),
    value: numberOf(node, "value") ?? textOf(node, "value"),
    standsFor: String(node.stands_for ?? name),
  };
}

/** A port is declared as `NAME:TYPE` or as `TYPE`, with up to two numbers after it. */
function typesIn(declared = ""): string[] {
  return declared.split(" ").flatMap((port) => {
    const [first, second = ""] = port.split(":");
    return (/^[a-z]/.test(second) ? second : first) || [];
  });
}

export function devicesOf({ world }: View): Device[] {
  const [kept, live] = [findAll(world.table, "device"), findAll(world.live, "device")];
  const ports = findAll(world.live, "port");
  const ids = new Set([...kept, ...live].map(({ device }) => device as Value));
  return [...ids].map((id) => {
    const isIts = ({ device }: WorldNode) => device === id;
    const [record, readings] = [kept.find(isIts), live.find(isIts)];
    const node = record ?? readings;
    const label = textOf(node, "label");
    const isBrowser = label === undefined || label === BROWSER;
    return {
      id,
      label,
      link: textOf(readings, "link"),
      standing: record?.refused ? "refused" : readings?.waiting && !record ? "waiting" : "admitted",
      present: Boolean(readings?.present),
      trusted: Boolean(readings?.trusted),
      seat: numberOf(node, "seat"),
      types: isBrowser ? [] : typesIn(textOf(node, "ports")),
      ports: ports.filter(isIts).map(portOf),
      readings,
    };
  });
}

/** Everything but the seats' own phones. */
export const gadgetsOf = (view: View) => devicesOf(view).filter(({ label }) => label !== undefined);

export const phoneOf = (view: View) =>
  devicesOf(view).find(({ label, seat }) => label === undefined && seat === view.seat);

/** Those that answer for the seat whose view this is: its own, and the shared ones. */
export function devicesAtHand(view: View): Device[] {
  const isOwn = ({ seat }: Device) => view.seat !== null && (seat ?? view.seat) === view.seat;
  return devicesOf(view).filter((device) => device.standing === "admitted" && isOwn(device));
}

export const isWand = ({ types }: Device) => types.includes("motion");

const KIND_OF_PORT: Record<string, DeviceKind> = {
  shaking: "dicebox",
  throw: "dicebox",
  pips: "dicebox",
  hold: "dicebox",
  dice: "dicebox",
  motion: "wand",
  tag: "reader",
  grid: "board",
  guide: "board",
};

/** All that a gadget can serve as, the most telling first. */
export function kindsOf({ types, label }: Device): DeviceKind[] {
  if (label === BROWSER) return ["reader"];
  return DEVICE_KINDS.filter((kind) => types.some((type) => (KIND_OF_PORT[type] ?? "gadget") === kind));
}

export const allows = (view: View, kind: DeviceKind) => studyOf(view)?.devices?.includes(kind) ?? true;

export const hasDice = ({ world }: View) => findAll(world.game, "die").length > 0;

/** A marker can stand for a piece, for a real card, or for whatever it has been taught. */
export const canPointAtMarkers = (view: View) =>
  allows(view, "wand") &&
  (hasMovablePieces(view) || hasRealCards(view) || findAll(view.world.table, "marker").length > 0);
