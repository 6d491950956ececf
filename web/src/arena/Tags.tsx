// The names that float over vehicles, with what their players have said, and the labels over other bodies.
import { useLayoutEffect, useRef } from "react";
import { Vector3 } from "three";
import { project } from "../scene/eye";
import type { Words } from "../texts/words";
import { seatsOf } from "../world/people";
import { childrenOf } from "../world/tree";
import type { View } from "../world/view";
import type { ArenaScene } from "./ArenaScene";
import { type Body, isVehicle } from "./layout";
import { say } from "./texts";

/** As a share of a vehicle's reach. */
const CLEARANCE = 0.55;

/** Gives a ref for a list whose items follow these bodies' tops, one each and in order. A vehicle's keeps clear of it. */
export function usePinned(scene: ArenaScene, bodies: Body[]) {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() =>
    scene.watch((eye) => {
      for (const [index, body] of bodies.entries()) {
        const item = list.current?.children[index];
        const clearance = isVehicle(body) ? CLEARANCE * scene.troupe.reachOf(body) : 0;
        const above = new Vector3(0, clearance, 0).applyQuaternion(eye.turn);
        const at = project(eye, scene.troupe.topOf(body).add(above));
        if (item instanceof HTMLElement) item.style.translate = at ? `${at.x}px ${at.y}px` : "";
      }
    }),
  );
  return list;
}

interface TagsProps {
  scene: ArenaScene;
  view: View;
  words: Words;
  bodies: Body[];
  /** It needs no name, since the view follows it. */
  chased?: Body;
}

export function Tags({ scene, view, words, bodies, chased }: TagsProps) {
  const seats = seatsOf(view);

  function linesOf(body: Body): string[] {
    if (!isVehicle(body)) return body.label ? [body.label] : [];
    const { seat = 0, label } = body;
    const said = childrenOf(seats[seat]?.player, "label").map((node) => words.node(node));
    return [body === chased ? "" : words.seat(seat), label ?? "", ...said].filter(Boolean);
  }

  const tagged = bodies.filter((body) => linesOf(body).length > 0);
  const list = usePinned(scene, tagged);
  return (
    <ul ref={list} className="arena-pinned" aria-label={say("tags")}>
      {tagged.map((body) => (
        <li key={body.id} data-team={body.colour}>
          <span className="arena-tag" data-vehicle={isVehicle(body)}>
            {linesOf(body).map((line) => (
              <span key={line} className="clipped">
                {line}
              </span>
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}
