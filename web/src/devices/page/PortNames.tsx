import { useState } from "react";
import { useTable } from "../../table/context";
import type { Words } from "../../texts/words";
import { Button } from "../../ui/controls";
import { Form } from "../../ui/Form";
import { dialsOf } from "../../world/devices";
import { findAll } from "../../world/tree";
import type { View } from "../../world/view";
import type { Device, Port } from "../roster";
import { say } from "../texts";
import { meaningName, plainName } from "../twin/names";
import { isStandIn } from "../twin/Twin";
import { useSenders } from "../useSenders";

/** No name has a space. */
const ANOTHER = " ";
const LONGEST_PORT_NAME = 32;

/** A view lists only the moves of the moment, so the rest are known by their texts. */
function meaningsFor({ type }: Port, { actions, asides, world }: View, { game }: Words): string[] {
  const moves = [...actions, ...asides];
  if (type === "button") return [...game.namesUnder("action."), ...moves.map(({ verb }) => verb)];
  if (type === "dial") return [...game.namesUnder("field."), ...moves.flatMap(dialsOf).map(([name]) => name)];
  return findAll(world.game, "counter").map(({ name }) => String(name));
}

function PortName({ device, port }: { device: Device; port: Port }) {
  const { view, words } = useTable();
  const { owner, command } = useSenders();
  const [typed, setTyped] = useState<string>();
  const meanings = new Set([port.name, port.standsFor, ...meaningsFor(port, view, words)]);

  async function rename(name: string) {
    setTyped(name === ANOTHER ? "" : undefined);
    if (name === ANOTHER) return;
    const own = name === port.name;
    await command(owner, {
      command: "name_port",
      device: device.id,
      port: port.name,
      name: own ? undefined : name,
    });
  }

  return (
    <>
      <label className="gadget-field">
        <span className="field-name clipped">{plainName(port.name)}</span>
        <select
          className="input"
          value={typed === undefined ? port.standsFor : ANOTHER}
          onChange={({ target }) => rename(target.value)}
        >
          {[...meanings].map((name) => (
            <option key={name} value={name}>
              {meaningName(words, port.type, name)}
            </option>
          ))}
          <option value={ANOTHER}>{say("ports.another")}</option>
        </select>
      </label>
      {typed !== undefined && (
        <Form className="row" submit={() => rename(typed)}>
          <input
            className="input"
            aria-label={say("ports.typed")}
            placeholder={say("ports.typed")}
            value={typed}
            maxLength={LONGEST_PORT_NAME}
            autoCapitalize="none"
            required
            onChange={({ target }) => setTyped(target.value.replace(/[^\w-]/g, ""))}
          />
          <Button type="submit">{say("ports.set")}</Button>
        </Form>
      )}
    </>
  );
}

/** Lets each button, dial and output stand for something other than its own name. */
export function PortNames({ device }: { device: Device }) {
  return (
    <div className="port-names">
      <p className="soft">{say("ports.help")}</p>
      {device.ports.filter(isStandIn).map((port) => (
        <PortName key={port.name} {...{ device, port }} />
      ))}
    </div>
  );
}
