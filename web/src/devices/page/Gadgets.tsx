import {
  Camera,
  CircuitBoard,
  Dices,
  Grid3x3,
  type LucideIcon,
  Nfc,
  Pencil,
  WandSparkles,
} from "lucide-react";
import { useState } from "react";
import { useTable } from "../../table/context";
import { Button, Switch } from "../../ui/controls";
import { seatsOf } from "../../world/people";
import type { Value } from "../../world/tree";
import { putAway, trustNote } from "../Notes";
import { allows, type Device, type DeviceKind, gadgetsOf, isWand, kindsOf } from "../roster";
import { say } from "../texts";
import { typeName } from "../twin/names";
import { isStandIn, Twin } from "../twin/Twin";
import { useSenders } from "../useSenders";
import { PortNames } from "./PortNames";

const SIGNS: Record<DeviceKind, LucideIcon> = {
  dicebox: Dices,
  wand: WandSparkles,
  reader: Nfc,
  board: Grid3x3,
  gadget: CircuitBoard,
  camera: Camera,
};
const LINKS = ["serial", "bluetooth", "tcp", "websocket", "browser"] as const;
const ORDER = ["waiting", "admitted", "refused"];

interface GadgetProps {
  device: Device;
  practise(device: Value): void;
}

function stateOf({ standing, present, link }: Device): string {
  const known = LINKS.find((each) => each === link);
  const way = present && known ? say(`link.${known}`) : say("gadget.away");
  return standing === "admitted" ? way : `${say(`gadget.${standing}`)} · ${way}`;
}

function partsOf({ types }: Device): string {
  const count = (type: string) => types.filter((other) => other === type).length;
  return [...new Set(types)]
    .map((type) => typeName(type) + (count(type) > 1 ? ` × ${count(type)}` : ""))
    .join(" · ");
}

function Admission({ device }: { device: Device }) {
  const { owner, command } = useSenders();
  const answer = (name: string) => command(owner, { command: name, device: device.id });
  return (
    <div className="row gadget-buttons">
      {device.standing === "waiting" && (
        <Button onClick={() => answer("refuse_device")}>{say("gadget.refuse")}</Button>
      )}
      <Button
        look={device.standing === "waiting" ? "primary" : "plain"}
        disabled={!device.present}
        onClick={() => answer("admit_device")}
      >
        {say("gadget.admit")}
      </Button>
    </div>
  );
}

function Assignment({ device }: { device: Device }) {
  const { view, words } = useTable();
  const { owner, command } = useSenders();
  const assign = (seat: string) =>
    command(owner, { command: "assign_device", device: device.id, seat: seat ? Number(seat) : undefined });
  return (
    <label className="gadget-field">
      <span className="field-name">{say("gadget.answers")}</span>
      <select className="input" value={device.seat ?? ""} onChange={({ target }) => assign(target.value)}>
        <option value="">{say("gadget.shared")}</option>
        {seatsOf(view).map(({ seat }) => (
          <option key={seat} value={seat}>
            {words.seat(seat)}
          </option>
        ))}
      </select>
    </label>
  );
}

function Admitted({ device, practise }: GadgetProps) {
  const { code } = useTable();
  const { owner, atSeat, command } = useSenders();
  const [naming, setNaming] = useState(false);
  const holder = atSeat(device.seat);

  function trust(trusted: boolean) {
    putAway(trustNote(code, device));
    void command(holder, { command: "trust_device", device: device.id, trusted });
  }

  return (
    <>
      {device.ports.length > 0 && <Twin device={device} />}
      {owner && <Assignment device={device} />}
      {holder && (
        <Switch label={say("trust.title")} help={say("trust.help")} value={device.trusted} onChange={trust} />
      )}
      {!holder && device.seat !== undefined && !device.trusted && (
        <p className="soft">{say("trust.lacking")}</p>
      )}
      {naming && <PortNames device={device} />}
      <div className="row gadget-buttons">
        {isWand(device) && (
          <Button icon={WandSparkles} onClick={() => practise(device.id)}>
            {say("practice.open")}
          </Button>
        )}
        {owner && device.ports.some(isStandIn) && (
          <Button icon={Pencil} aria-expanded={naming} onClick={() => setNaming(!naming)}>
            {say("ports.rename")}
          </Button>
        )}
        {owner && (
          <Button
            look="quiet"
            onClick={() => command(owner, { command: "refuse_device", device: device.id })}
          >
            {say("gadget.remove")}
          </Button>
        )}
      </div>
    </>
  );
}

function Gadget({ device, practise }: GadgetProps) {
  const { view, words } = useTable();
  const { label, standing, present, types } = device;
  const name = words.device(label);
  const kinds = kindsOf(device);
  const Sign = SIGNS[kinds[0] ?? "gadget"];
  return (
    <li className="gadget" data-standing={standing} data-present={present} aria-label={name}>
      <div className="row">
        <span className="gadget-sign">
          <Sign aria-hidden />
        </span>
        <div className="grow">
          <h3 className="clipped">{name}</h3>
          <p className="soft">{stateOf(device)}</p>
        </div>
      </div>
      {standing === "waiting" && types.length > 0 && <p className="soft">{partsOf(device)}</p>}
      {types.includes("pips") && <p className="caution">{say("gadget.own_dice")}</p>}
      {Boolean(device.readings?.misfit) && <p className="caution">{say("gadget.misfit")}</p>}
      {kinds.length > 0 && !kinds.some((kind) => allows(view, kind)) && (
        <p className="caution">{say("study.forbids")}</p>
      )}
      {standing === "admitted" ? <Admitted {...{ device, practise }} /> : <Admission device={device} />}
    </li>
  );
}

/** Every gadget for the owner, and for anyone else those that they may work. */
export function Gadgets({ practise }: Pick<GadgetProps, "practise">) {
  const { view } = useTable();
  const { owner, handling } = useSenders();
  const shown = gadgetsOf(view)
    .filter((device) => owner || (device.standing === "admitted" && handling(device)))
    .sort((a, b) => ORDER.indexOf(a.standing) - ORDER.indexOf(b.standing));
  if (shown.length === 0) return owner ? <p className="centred no-gadgets">{say("gadget.none")}</p> : null;
  return (
    <ul className="gadgets">
      {shown.map((device) => (
        <Gadget key={device.id} {...{ device, practise }} />
      ))}
    </ul>
  );
}
