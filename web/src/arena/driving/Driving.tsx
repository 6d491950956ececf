import { ArrowDownToLine, ArrowUpFromLine, ChevronDown, ChevronsUp, Crosshair, Rotate3d } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import type { Link } from "../../host/link";
import { IconButton } from "../../ui/controls";
import { toast } from "../../ui/toasts";
import type { Body } from "../layout";
import { Motion } from "../motion/Motion";
import { say } from "../texts";
import { combined } from "./controls";
import { Driver } from "./Driver";
import { askForTilt, followGamepads, followKeys, followTilt, mayTilt, releaseWhenAway } from "./inputs";
import { Pedal, Stick, Tiller } from "./thumbs";
import "./driving.css";

interface Seated {
  vehicle: Body;
  link: Link;
}

interface DrivingProps {
  first: Seated;
  /** More seats at this device, each of which needs a gamepad. */
  others: Seated[];
  tools: HTMLElement | null;
  /** Something else has the room under the thumb. Keys and gamepads still drive. */
  stowed: boolean;
}

const drivers = new WeakMap<Link, Driver>();

function driverOf(link: Link): Driver {
  const driver = drivers.get(link) ?? new Driver((controls) => Motion.of(link).drive(controls), combined);
  drivers.set(link, driver);
  return driver;
}

export function KeyHint({ keys, text }: { keys: string[]; text: string }) {
  return (
    <span>
      {keys.map((key) => (
        <kbd key={key}>{key}</kbd>
      ))}{" "}
      {text}
    </span>
  );
}

function KeyHints({ armed, lifts }: { armed: boolean; lifts: boolean }) {
  return (
    <p className="key-hints">
      <KeyHint keys={["←", "↑", "↓", "→"]} text={say("drive")} />
      {lifts && <KeyHint keys={["E"]} text={say("raise")} />}
      {lifts && <KeyHint keys={["Q"]} text={say("lower")} />}
      {armed && <KeyHint keys={[say("space_bar")]} text={say("fire")} />}
    </p>
  );
}

/** Every way to drive. The style sheet shows the controls that suit the device, and the way that it is held. */
export function Driving({ first: { vehicle, link }, others, tools, stowed }: DrivingProps) {
  const driver = driverOf(link);
  const [tilting, setTilting] = useState(false);
  const latest = useRef({ vehicle, others });
  latest.current = { vehicle, others };
  const lifts = vehicle.model.drive === "forklift";
  const seats = 1 + others.length;

  useEffect(() => {
    const stopping = new AbortController();
    const all = [driver, ...latest.current.others.map((other) => driverOf(other.link))].slice(0, seats);
    followKeys(driver, () => latest.current.vehicle.armed, stopping.signal);
    followGamepads(all, stopping.signal);
    releaseWhenAway(all, stopping.signal);
    if (tilting && !stowed) followTilt(driver, stopping.signal);
    return () => stopping.abort();
  }, [driver, seats, tilting, stowed]);

  async function toggleTilt() {
    if (tilting || (await askForTilt())) setTilting(!tilting);
    else toast(say("tilt.refused"));
  }

  if (stowed) return null;
  const tilt = <IconButton icon={Rotate3d} label={say("tilt")} aria-pressed={tilting} onClick={toggleTilt} />;
  return (
    <section className="driving" aria-label={say("controls")} data-held={vehicle.held} data-tilting={tilting}>
      <Tiller driver={driver} label={say("steer")} />
      <div className="driving-extras">
        {lifts && (
          <Pedal
            driver={driver}
            name="raise"
            label={say("raise")}
            icon={ArrowUpFromLine}
            input={{ lift: 1 }}
          />
        )}
        {lifts && (
          <Pedal
            driver={driver}
            name="lower"
            label={say("lower")}
            icon={ArrowDownToLine}
            input={{ lift: -1 }}
          />
        )}
        {vehicle.armed && (
          <Pedal driver={driver} name="fire" label={say("fire")} icon={Crosshair} input={{ fire: 1 }} />
        )}
      </div>
      <Stick driver={driver} label={say("drive")} />
      <div className="driving-pedals">
        <Pedal driver={driver} name="back" label={say("back")} icon={ChevronDown} input={{ throttle: -1 }} />
        <Pedal driver={driver} name="go" label={say("go")} icon={ChevronsUp} input={{ throttle: 1 }} />
      </div>
      <KeyHints armed={vehicle.armed} lifts={lifts} />
      {tools && mayTilt() && createPortal(tilt, tools)}
    </section>
  );
}
