// The parts of a twin that only show a value.
import { Activity, Dices, Hand, type LucideIcon, Nfc, Vibrate } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { say } from "../texts";
import { Flash, type PartProps, shareOf } from "./inputs";

interface ReadoutProps {
  name: string;
  /** The value, for a screen reader. */
  said: string;
  wide?: boolean;
  children: ReactNode;
}

function Readout({ name, said, wide, children }: ReadoutProps) {
  return (
    <div className="part" data-wide={wide} role="img" aria-label={`${name}: ${said}`}>
      {children}
      <span className="part-name">{name}</span>
    </div>
  );
}

export function Lamp({ port, name }: PartProps) {
  return (
    <Readout name={name} said={`${Number(port.value) || 0}%`}>
      <span className="bulb" style={shareOf(port)} />
    </Readout>
  );
}

export function Servo({ port, name }: PartProps) {
  return (
    <Readout name={name} said={String(port.value ?? port.min ?? 0)}>
      <svg className="gauge" viewBox="-30 -32 60 40" style={shareOf(port)} aria-hidden>
        <path className="gauge-face" d="M-28 6V0a28 28 0 0 1 56 0v6z" />
        <path className="gauge-ticks" d="M-22 0a22 22 0 0 1 44 0" pathLength="80.5" />
        <path className="gauge-needle" d="M0 2V-23" />
        <circle r="3" />
      </svg>
    </Readout>
  );
}

export function Display({ port, name }: PartProps) {
  const text = String(port.value ?? "");
  return (
    <Readout name={name} said={text} wide>
      <span className="display">{text}</span>
    </Readout>
  );
}

export function DiceRow({ port, name }: PartProps) {
  const dice = [...String(port.value ?? "").matchAll(/(\d+)\/\d+(h?)/g)].map(([, pips, held], place) => ({
    place,
    shown: Number(pips) || "",
    held: Boolean(held),
  }));
  return (
    <Readout name={name} said={dice.map(({ shown }) => shown).join(" ")} wide>
      <span className="dice-row">
        {dice.map(({ place, shown, held }) => (
          <b key={place} data-held={held}>
            {shown}
          </b>
        ))}
      </span>
    </Readout>
  );
}

/** A grid's two numbers are its columns and its rows. A guide has none, and takes those of its gadget's grid. */
export function Squares({ port, name, columns }: PartProps & { columns?: number }) {
  const squares = [...String(port.value ?? "")].map((state, place) => ({ state, place }));
  const across = columns ?? Math.ceil(Math.sqrt(squares.length));
  const count = squares.filter(({ state }) => state !== "0").length;
  return (
    <Readout name={name} said={say("twin.squares", { count })}>
      <span className="squares" style={{ "--columns": across } as CSSProperties}>
        {squares.map(({ state, place }) => (
          <i key={place} data-state={state} />
        ))}
      </span>
    </Readout>
  );
}

const SIGNS: Record<string, LucideIcon> = {
  tag: Nfc,
  shaking: Vibrate,
  throw: Dices,
  pips: Dices,
  hold: Hand,
};

/** Anything else: a sign that lights up when its port does something. */
export function Telltale({ port, name }: PartProps) {
  const Sign = SIGNS[port.type] ?? Activity;
  const count = Number.parseInt(String(port.value), 10) || 0;
  return (
    <Readout name={name} said={String(count)}>
      <span className="telltale" data-lit={port.type === "shaking" && count > 0}>
        <Flash count={port.value} />
        <Sign aria-hidden />
      </span>
    </Readout>
  );
}
