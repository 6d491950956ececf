// Keys, gamepads and tilt. Each function listens until its signal says to stop.
import { isFreeKey, screenDegrees } from "../../leaning/inputs";
import { radians } from "../../world/zones";
import { beyondSlack, type Controls } from "./controls";
import type { Driven } from "./Driver";

/** By their places on the keyboard, whatever is printed there. */
const KEYS: Record<string, Partial<Controls>> = {
  ArrowUp: { throttle: 1 },
  KeyW: { throttle: 1 },
  ArrowDown: { throttle: -1 },
  KeyS: { throttle: -1 },
  ArrowLeft: { steer: -1 },
  KeyA: { steer: -1 },
  ArrowRight: { steer: 1 },
  KeyD: { steer: 1 },
  KeyE: { lift: 1 },
  PageUp: { lift: 1 },
  KeyQ: { lift: -1 },
  PageDown: { lift: -1 },
  Space: { fire: 1 },
};

/** In the standard mapping. */
const PAD = { fire: 0, lower: 4, raise: 5, reverse: 6, forward: 7, up: 12, down: 13, left: 14, right: 15 };
const PAD_SLACK = 0.15;
const PAD_EVERY_MS = 16;
const TILT = { fullDegrees: 28, slack: 0.1 };

const isAttended = () => !document.hidden && document.hasFocus();

/** `armed` says whether the space bar is for firing, and not for pressing buttons. */
export function followKeys(driver: Driven, armed: () => boolean, signal: AbortSignal): void {
  function hear(event: KeyboardEvent) {
    const { code, type } = event;
    const input = KEYS[code];
    if (!input) return;
    if (type === "keyup") driver.set(code, {});
    if (!isFreeKey(event) || (input.fire && !armed())) return;
    event.preventDefault();
    if (type === "keydown") driver.set(code, input);
  }
  addEventListener("keydown", hear, { signal });
  addEventListener("keyup", hear, { signal });
}

function controlsOf({ axes, buttons }: Gamepad): Controls {
  const axis = (number: number) => beyondSlack(axes[number] ?? 0, PAD_SLACK);
  const pressed = (name: keyof typeof PAD) => buttons[PAD[name]]?.value ?? 0;
  const triggers = pressed("forward") - pressed("reverse");
  return {
    throttle: triggers || pressed("up") - pressed("down") - axis(1),
    steer: axis(0) + pressed("right") - pressed("left"),
    lift: pressed("raise") - pressed("lower") - axis(3),
    fire: pressed("fire"),
  };
}

/** The first pad drives for the first driver, and so on. Pads can only be polled, so none is until one is there. */
export function followGamepads(drivers: Driven[], signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function poll() {
    clearTimeout(timer);
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    for (const [number, driver] of drivers.entries()) {
      const pad = pads[number];
      driver.set("gamepad", pad && isAttended() ? controlsOf(pad) : {});
    }
    if (pads.length > 0) timer = setTimeout(poll, PAD_EVERY_MS);
  }
  addEventListener("gamepadconnected", poll, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  poll();
}

export const mayTilt = () =>
  isSecureContext && navigator.maxTouchPoints > 0 && "DeviceOrientationEvent" in window;

const sensor = () =>
  window.DeviceOrientationEvent as { requestPermission?(): Promise<PermissionState> } | undefined;

/** Whether the browser lends the sensor only after a tap. Some others have the call, and need no asking. */
export const mustAskForTilt = () =>
  sensor()?.requestPermission !== undefined && !("userAgentData" in navigator);

/** Call it from a tap. Resolves to whether the sensor is allowed. */
export async function askForTilt(): Promise<boolean> {
  return (
    (await sensor()
      ?.requestPermission?.()
      .catch(() => "denied")) !== "denied"
  );
}

/** A unit vector towards the ground, along the sides of the screen as it is shown. */
export interface Down {
  right: number;
  up: number;
  behind: number;
}

export function downOf(beta: number, gamma: number, screenAngle: number): Down {
  const [x, y] = [Math.sin(radians(gamma)) * Math.cos(radians(beta)), -Math.sin(radians(beta))];
  const [cos, sin] = [Math.cos(radians(screenAngle)), Math.sin(radians(screenAngle))];
  return {
    right: x * cos - y * sin,
    up: x * sin + y * cos,
    behind: Math.cos(radians(gamma)) * Math.cos(radians(beta)),
  };
}

export function followDown(tell: (down: Down) => void, signal: AbortSignal): void {
  function hear({ beta, gamma }: DeviceOrientationEvent) {
    if (beta === null || gamma === null || !isAttended()) return;
    tell(downOf(beta, gamma, screenDegrees()));
  }
  addEventListener("deviceorientation", hear, { signal });
}

/** Steers by how far the screen's right edge has dipped, however the phone is held. */
export function followTilt(driver: Driven, signal: AbortSignal): void {
  const full = Math.sin(radians(TILT.fullDegrees));
  followDown(({ right }) => driver.set("tilt", { steer: beyondSlack(right / full, TILT.slack) }), signal);
  signal.addEventListener("abort", () => driver.set("tilt", {}));
}

/** Nothing goes on driving once the player has looked away. */
export function releaseWhenAway(drivers: Driven[], signal: AbortSignal): void {
  function release() {
    for (const driver of drivers) driver.release();
  }
  addEventListener("blur", release, { signal });
  document.addEventListener("visibilitychange", release, { signal });
  signal.addEventListener("abort", release);
}
