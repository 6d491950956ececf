// A pointer on the table: it drags a body, or taps one and then taps where it should go.
import { type PointerEvent, useRef } from "react";
import { Vector2 } from "three";
import type { ArenaScene } from "../ArenaScene";
import type { Body } from "../layout";
import { bodyAt, groundAt, standingAt } from "./picking";
import type { Building } from "./useBuilding";

interface Grip {
  pointer: number;
  from: Vector2;
  body?: Body;
  /** From the place under the pointer to the body's. */
  offset: Vector2;
  dragged: boolean;
  wasSelected: boolean;
}

const TAP_WITHIN_PX = 7;

export function useGrip(scene: ArenaScene, building: Building) {
  const grip = useRef<Grip>();

  function pointing({ clientX, clientY, currentTarget }: PointerEvent) {
    const { left, top } = currentTarget.getBoundingClientRect();
    const pixel = new Vector2(clientX - left, clientY - top);
    return { pixel, ground: scene.eye && groundAt(scene.eye, pixel) };
  }

  const gripOf = ({ pointerId }: PointerEvent) =>
    grip.current?.pointer === pointerId ? grip.current : undefined;

  return {
    onPointerDown(event: PointerEvent) {
      const { pixel, ground } = pointing(event);
      if (event.button !== 0 || grip.current || !scene.eye || !ground) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const body = bodyAt(scene.eye, scene.troupe, building.movable, pixel);
      const offset = body ? standingAt(scene.troupe, body).sub(ground) : new Vector2();
      const wasSelected = body?.id === building.selected?.id;
      grip.current = { pointer: event.pointerId, from: pixel, body, offset, dragged: false, wasSelected };
      if (body) building.select(body.id);
    },
    onPointerMove(event: PointerEvent) {
      const [held, { pixel, ground }] = [gripOf(event), pointing(event)];
      if (!held) return;
      held.dragged ||= pixel.distanceTo(held.from) > TAP_WITHIN_PX;
      if (held.dragged) building.hover(held.body, ground?.add(held.offset));
    },
    onPointerUp(event: PointerEvent) {
      const [held, { ground }] = [gripOf(event), pointing(event)];
      if (!held) return;
      grip.current = undefined;
      const { body, dragged, offset, wasSelected } = held;
      const moved = dragged ? body : !body && building.current;
      if (moved && ground) building.drop(moved, ground.add(offset));
      else if (dragged) building.hover();
      else if (wasSelected) building.select(undefined);
    },
    onLostPointerCapture(event: PointerEvent) {
      if (!gripOf(event)) return;
      grip.current = undefined;
      building.hover();
    },
  };
}
