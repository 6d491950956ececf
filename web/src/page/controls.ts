// A seat's controls on a page. Keys, gamepads and the stick speak as they do to a car, and lean gravity from down.
import { type Controls, combined, within } from "../arena/driving/controls";
import { Driver } from "../arena/driving/Driver";
import type { Down } from "../arena/driving/inputs";
import { Motion } from "../arena/motion/Motion";
import type { Link } from "../host/link";

export interface PageInput extends Controls {
  /** Where the ground is from the phone. */
  down: Down;
  /** From -1 to 1, rightwards and upwards, on a shape or the page. */
  finger: { x: number; y: number; on: number };
}

type PageControls = Record<"tilt_x" | "tilt_y" | "finger_x" | "finger_y" | "grip", number>;

export type PageDriver = Driver<PageInput, PageControls>;

/** A slight tilt counts this many times over, and a phone that lies flat still lets things fall this hard. */
const SENSOR = { gain: 2.2, flatPull: 0.7 };
/** Coarse enough that a trembling hand lets the page sleep. */
const TILT_STEPS = 20;
const FINGER_STEPS = 2000;

function tiltOf(inputs: Partial<PageInput>[]): [number, number] | undefined {
  const { steer, throttle } = combined(inputs);
  const down = inputs.find((input) => input.down)?.down;
  if (steer !== 0 || throttle !== 0) return [steer, 2 * throttle - 1];
  return down && [SENSOR.gain * down.right, SENSOR.gain * down.up - SENSOR.flatPull * Math.abs(down.behind)];
}

export function pageControls(inputs: Partial<PageInput>[]): PageControls {
  const tilt = tiltOf(inputs);
  const finger = inputs.find((input) => input.finger)?.finger;
  const stepped = (value = 0, steps = TILT_STEPS) => Math.round(steps * within(value)) / steps || 0;
  const [x = 0, y = 0] = tilt?.map((part) => stepped(part / Math.max(1, Math.hypot(...tilt)))) ?? [];
  return {
    tilt_x: x,
    // No tilt at all would be no say, and bring the full fall back.
    tilt_y: tilt && x === 0 && y === 0 ? -1 / TILT_STEPS : y,
    finger_x: stepped(finger?.x, FINGER_STEPS),
    finger_y: stepped(finger?.y, FINGER_STEPS),
    grip: finger?.on ?? 0,
  };
}

export const driverFor = (link: Link): PageDriver =>
  new Driver((controls) => Motion.of(link).drive(controls), pageControls);
