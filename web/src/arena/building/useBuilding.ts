// Adding, moving, turning and removing bodies. A change is shown as a ghost until the host has made it.
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Vector2 } from "three";
import type { Command } from "../../host/http";
import { useChange } from "../../ui/useChange";
import type { ArenaScene } from "../ArenaScene";
import type { Body, Layout } from "../layout";
import { type Bulk, type Model, resized } from "../models";
import { clearPlace, onTable } from "./picking";

export interface BuildingProps {
  scene: ArenaScene;
  layout: Layout;
  /** Says why if the command is refused, and gives whether it was taken. */
  send(command: Command): Promise<boolean>;
}

/** What a real box, ramp or cylinder is given. */
export interface Measures extends Bulk {
  marker: number;
}

/** A run of keys or taps makes one command, this long after the last. */
const SETTLE_MS = 250;

export function useBuilding({ scene, layout, send }: BuildingProps) {
  const [selectedId, select] = useState<number>();
  const [draft, setDraft] = useState<Body>();
  const waiting = useRef<{ body: Body; timer: ReturnType<typeof setTimeout> }>();
  const awaited = useRef<string>();
  const movable = layout.bodies.filter(({ model }) => model.placeable);
  const selected = movable.find(({ id }) => id === selectedId);

  useLayoutEffect(() => scene.mark({ selected: selectedId, draft }), [scene, selectedId, draft]);
  useEffect(() => () => scene.mark({}), [scene]);
  useChange(layout.bodies, (bodies, before) => {
    const added = bodies.find(
      ({ id, model }) => model.name === awaited.current && !before.some((old) => old.id === id),
    );
    if (!added) return;
    awaited.current = undefined;
    select(added.id);
  });

  async function place(body: Body, measures?: Measures): Promise<void> {
    const { id, x, y, angle } = body;
    await send({ command: "place", body: id, x, y, angle, ...measures });
    setDraft((latest) => (latest === body ? undefined : latest));
  }

  function placeSoon(body: Body): void {
    if (waiting.current?.body.id === body.id) clearTimeout(waiting.current.timer);
    setDraft(body);
    waiting.current = { body, timer: setTimeout(() => place(body), SETTLE_MS) };
  }

  const at = (body: Body, point: Vector2): Body => ({ ...body, ...onTable(point, layout.felt) });
  const current = draft && draft.id === selected?.id ? draft : selected;

  return {
    movable,
    selected,
    /** The selected body, with any change that is on its way. */
    current,
    select,
    /** Shows where a body would land, or with none ends that. */
    hover: (body?: Body, point?: Vector2) => setDraft(body && point && at(body, point)),
    drop(body: Body, point: Vector2) {
      const dropped = at(body, point);
      setDraft(dropped);
      void place(dropped);
    },
    nudge: (step: Vector2) =>
      current && placeSoon(at(current, step.clone().set(current.x + step.x, current.y + step.y))),
    turn: (degrees: number) =>
      current && placeSoon({ ...current, angle: (current.angle + degrees + 360) % 360 }),
    measure: (measures: Measures) => current && place(current, measures),
    remove() {
      if (!selected) return;
      if (waiting.current?.body.id === selected.id) clearTimeout(waiting.current.timer);
      setDraft(undefined);
      void send({ command: "remove", body: selected.id });
    },
    async add(model: Model, measures?: Measures) {
      const { troupe } = scene;
      const reach = troupe.reachOf({ model: resized(model, measures) });
      const spot = onTable(clearPlace(troupe, layout.bodies, layout.felt, reach), layout.felt);
      awaited.current = model.name;
      if (!(await send({ command: "place", model: model.name, ...spot, angle: 0, ...measures })))
        awaited.current = undefined;
    },
  };
}

export type Building = ReturnType<typeof useBuilding>;
