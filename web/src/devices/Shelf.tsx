import { X } from "lucide-react";
import { useState } from "react";
import { useTable } from "../table/context";
import type { Words } from "../texts/words";
import { Button, IconButton } from "../ui/controls";
import { useChange } from "../ui/useChange";
import { type Placing, placingsOf } from "../world/placings";
import { allows, type Device, gadgetsOf } from "./roster";
import { say } from "./texts";
import { isStandIn, Twin } from "./twin/Twin";
import { useSenders } from "./useSenders";
import "./shelf.css";

const MOST_SAID = 3;

function sentenceFor(words: Words, { piece, square, from }: Placing): string {
  const named = (id?: number) => (id === undefined ? "" : words.thing(id));
  const names = {
    piece: named(piece) || words.client.say("kind.piece"),
    square: named(square),
    from: named(from),
  };
  if (square === undefined) return say(from === undefined ? "placing.off" : "placing.off_from", names);
  return say(from === undefined ? "placing.put" : "placing.move", names);
}

function Waiting({ placings }: { placings: Placing[] }) {
  const { words } = useTable();
  const { anyone, tell } = useSenders();
  const more = placings.length - MOST_SAID;
  return (
    <section className="placing-note light" aria-label={say("placing.title")}>
      <div role="alert">
        <p className="soft">{say("placing.title")}</p>
        {placings.map((placing, index) => (
          <p key={placing.id} className={index < MOST_SAID ? "placing-task" : "unseen"}>
            {sentenceFor(words, placing)}
          </p>
        ))}
        {more > 0 && (
          <p className="soft" aria-hidden>
            {say("placing.more", { count: more })}
          </p>
        )}
      </div>
      {anyone && <Button onClick={() => tell(anyone, { carry_on: true })}>{say("placing.carry_on")}</Button>}
    </section>
  );
}

function StandIn({ device }: { device: Device }) {
  const { words } = useTable();
  const [away, setAway] = useState(false);
  useChange(device.present, () => setAway(false));
  if (device.present || away) return null;
  const title = say("twin.stands_in", { device: words.device(device.label) });
  return (
    <section className="stand-in" aria-label={title}>
      <p className="clipped" role="status">
        {title}
      </p>
      <IconButton icon={X} label={words.client.say("close")} onClick={() => setAway(true)} />
      <Twin device={device} ports={device.ports.filter(isStandIn)} />
    </section>
  );
}

/** The pieces that the table waits for, and the twin of each gadget that this page must stand in for. */
export default function Shelf() {
  const { view } = useTable();
  const placings = placingsOf(view);
  const twinned = gadgetsOf(view).filter(
    ({ standing, seat, ports }) =>
      standing === "admitted" && (seat === undefined || seat === view.seat) && ports.some(isStandIn),
  );
  if (view.status !== "playing") return null;
  return (
    <div className="device-shelf">
      {placings.length > 0 && <Waiting placings={placings} />}
      {allows(view, "gadget") && twinned.map((device) => <StandIn key={device.id} device={device} />)}
    </div>
  );
}
