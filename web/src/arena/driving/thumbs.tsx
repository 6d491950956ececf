// The controls that are held down with a thumb. Keys do the same, so none of these takes the focus.
import { ChevronLeft, ChevronRight, type LucideIcon } from "lucide-react";
import { type CSSProperties, type PointerEvent, useEffect, useRef, useState } from "react";
import { beyondSlack, type Controls, within } from "./controls";
import type { Driven } from "./Driver";

interface Lean {
  /** From -1 to 1, rightwards and upwards. */
  x: number;
  y: number;
}

/** A thumb has the whole range within this share of the way to the control's edge. */
const TRAVEL = 0.68;
const SLACK = 0.12;
/** Above 1, steering is gentle near the middle. */
const STEERING_CURVE = 1.4;

function useThumb(driver: Driven, source: string, controlsAt: (lean: Lean) => Partial<Controls>) {
  const pointer = useRef<number>();
  const [lean, setLean] = useState<Lean>();
  useEffect(() => () => driver.set(source, {}), [driver, source]);

  function onPointerMove({ pointerId, clientX, clientY, currentTarget }: PointerEvent) {
    if (pointerId !== pointer.current) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const share = (offset: number, side: number) => within((2 * (offset / side) - 1) / TRAVEL);
    const now = { x: share(clientX - left, width), y: -share(clientY - top, height) };
    setLean(now);
    driver.set(source, controlsAt(now));
  }

  return {
    "data-held": lean !== undefined,
    style: { "--x": lean?.x ?? 0, "--y": lean?.y ?? 0 } as CSSProperties,
    onPointerMove,
    onPointerDown(event: PointerEvent) {
      pointer.current = event.pointerId;
      event.currentTarget.setPointerCapture(event.pointerId);
      onPointerMove(event);
    },
    onLostPointerCapture({ pointerId }: PointerEvent) {
      if (pointerId !== pointer.current) return;
      pointer.current = undefined;
      setLean(undefined);
      driver.set(source, {});
    },
    onContextMenu: (event: { preventDefault(): void }) => event.preventDefault(),
  };
}

function steering({ x }: Lean): number {
  return Math.sign(x) * Math.abs(beyondSlack(x, SLACK)) ** STEERING_CURVE;
}

interface ThumbProps {
  driver: Driven;
  label: string;
}

/** Steering and throttle under one thumb. */
export function Stick({ driver, label }: ThumbProps) {
  const thumb = useThumb(driver, "stick", (lean) => ({
    steer: steering(lean),
    throttle: beyondSlack(lean.y, SLACK),
  }));
  return (
    <button type="button" className="thumb thumb-stick" tabIndex={-1} aria-label={label} {...thumb}>
      <span className="thumb-knob" />
    </button>
  );
}

export function Tiller({ driver, label }: ThumbProps) {
  const thumb = useThumb(driver, "tiller", (lean) => ({ steer: steering(lean) }));
  return (
    <button type="button" className="thumb thumb-tiller" tabIndex={-1} aria-label={label} {...thumb}>
      <ChevronLeft aria-hidden />
      <ChevronRight aria-hidden />
      <span className="thumb-knob" />
    </button>
  );
}

interface PedalProps extends ThumbProps {
  name: string;
  icon: LucideIcon;
  input: Partial<Controls>;
}

export function Pedal({ driver, label, name, icon: Icon, input }: PedalProps) {
  const thumb = useThumb(driver, name, () => input);
  return (
    <button
      type="button"
      className="thumb thumb-pedal"
      data-pedal={name}
      tabIndex={-1}
      aria-label={label}
      {...thumb}
    >
      <Icon aria-hidden />
    </button>
  );
}
