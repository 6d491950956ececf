import type { ComponentType } from "react";
import { useTable } from "../../table/context";
import type { Device, Port } from "../roster";
import { useSenders } from "../useSenders";
import { Dial, type PartProps, PushButton } from "./inputs";
import { portName } from "./names";
import { DiceRow, Display, Lamp, Servo, Squares, Telltale } from "./outputs";
import "./twin.css";

const STAND_INS: Record<string, ComponentType<PartProps>> = {
  button: PushButton,
  dial: Dial,
  lamp: Lamp,
  servo: Servo,
  text: Display,
};

/** Whether the game has nothing else on screen for this port. Dice, tags and squares it has. */
export const isStandIn = ({ type }: Port) => type in STAND_INS;

/** What can be worked comes first. */
function rankOf({ type }: Port): number {
  const order = Object.keys(STAND_INS);
  return order.includes(type) ? order.indexOf(type) : order.length;
}

/** A gadget on screen, drawn from its ports. */
export function Twin({ device, ports = device.ports }: { device: Device; ports?: Port[] }) {
  const { words } = useTable();
  const { handling, tell } = useSenders();
  const sender = handling(device);
  const columns = device.ports.find(({ type }) => type === "grid")?.min;

  function part(port: Port) {
    const name = portName(words, port);
    const work = sender && ((value?: number) => tell(sender, { device: device.id, port: port.name, value }));
    if (port.type === "grid" || port.type === "guide")
      return <Squares key={port.name} {...{ port, name, columns }} />;
    const Part = STAND_INS[port.type] ?? (port.type === "dice" ? DiceRow : Telltale);
    return <Part key={port.name} {...{ port, name, work }} />;
  }

  return <div className="twin">{[...ports].sort((a, b) => rankOf(a) - rankOf(b)).map(part)}</div>;
}
