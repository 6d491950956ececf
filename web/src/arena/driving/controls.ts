// A vehicle's controls. Each runs from -1 to 1, and steering is positive to the right.
export type Control = "throttle" | "steer" | "lift" | "fire";

export type Controls = Record<Control, number>;

/** Those of a vehicle, or of another kind of arena. */
export type AnyControls = Record<string, number>;

/** Finer than a thumb, and coarse enough that a tremor is not news. */
const STEPS = 20;

export const isIdle = (controls: AnyControls) => Object.values(controls).every((value) => value === 0);

export const within = (value: number) => Math.max(-1, Math.min(1, value));

/** Nothing near the middle, and the whole range beyond. */
export function beyondSlack(value: number, slack: number): number {
  return (Math.sign(value) * Math.max(0, Math.abs(within(value)) - slack)) / (1 - slack);
}

export function combined(inputs: Partial<Controls>[]): Controls {
  const sum = (control: Control) => inputs.reduce((total, input) => total + (input[control] ?? 0), 0);
  const of = (control: Control) => Math.round(STEPS * within(sum(control))) / STEPS || 0;
  return { throttle: of("throttle"), steer: of("steer"), lift: of("lift"), fire: of("fire") };
}
