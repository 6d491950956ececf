// The parts of a twin that can be worked.
import { type CSSProperties, useRef, useState } from "react";
import { useChange } from "../../ui/useChange";
import type { Port } from "../roster";

export interface PartProps {
  port: Port;
  name: string;
  /** Missing on a page that may only look. */
  work?(value?: number): Promise<unknown>;
}

const USUAL_TRAVEL = { min: 0, max: 100 };

export const travelOf = ({ min = USUAL_TRAVEL.min, max = USUAL_TRAVEL.max }: Port) => ({ min, max });

/** For the style sheet: how far along its travel a port's value is, from 0 to 1. */
export function shareOf(port: Port, value = Number(port.value)): CSSProperties {
  const { min, max } = travelOf(port);
  return { "--share": Math.max(0, Math.min(1, (value - min) / (max - min) || 0)) } as CSSProperties;
}

/** Flashes each time that an event's count changes. */
export function Flash({ count }: { count: unknown }) {
  const [flashes, setFlashes] = useState(0);
  useChange(count, () => setFlashes(flashes + 1));
  return flashes > 0 && <i key={flashes} className="flash" />;
}

export function PushButton({ port, name, work }: PartProps) {
  return (
    <button type="button" className="part" disabled={!work} onClick={() => work?.()}>
      <span className="push-button">
        <Flash count={port.value} />
      </span>
      <span className="part-name">{name}</span>
    </button>
  );
}

export function Dial({ port, name, work }: PartProps) {
  const [turned, setTurned] = useState<number>();
  const unsent = useRef<number>();
  const sending = useRef(false);
  const travel = travelOf(port);
  const value = turned ?? Number(port.value ?? travel.min);
  useChange(port.value, () => sending.current || setTurned(undefined));

  /** A finger is faster than the host, which is sent only the latest. */
  async function turn(to: number) {
    setTurned(to);
    unsent.current = to;
    if (sending.current) return;
    sending.current = true;
    while (unsent.current !== undefined) {
      const next: number = unsent.current;
      unsent.current = undefined;
      await work?.(next);
    }
    sending.current = false;
  }

  return (
    <div className="part dial" style={shareOf(port, value)}>
      <span className="knob" />
      <input
        type="range"
        aria-label={name}
        {...travel}
        value={value}
        disabled={!work}
        onChange={({ target }) => turn(target.valueAsNumber)}
      />
      <span className="part-name" aria-hidden>
        {name} <b>{value}</b>
      </span>
    </div>
  );
}
