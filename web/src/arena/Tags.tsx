// The names that float over vehicles, and the labels over other bodies.
import { useLayoutEffect, useRef } from "react";
import { project } from "../scene/eye";
import type { Words } from "../texts/words";
import type { ArenaScene } from "./ArenaScene";
import { type Body, isVehicle } from "./layout";
import { say } from "./texts";

/** Gives a ref for a list whose items follow these bodies' tops, one each and in order. */
export function usePinned(scene: ArenaScene, bodies: Body[]) {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() =>
    scene.watch((eye) => {
      for (const [index, body] of bodies.entries()) {
        const item = list.current?.children[index];
        const at = project(eye, scene.troupe.topOf(body));
        if (item instanceof HTMLElement) item.style.translate = at ? `${at.x}px ${at.y}px` : "";
      }
    }),
  );
  return list;
}

interface TagsProps {
  scene: ArenaScene;
  bodies: Body[];
  words: Words;
}

export function Tags({ scene, bodies, words }: TagsProps) {
  const tagged = bodies.filter((body) => isVehicle(body) || body.label);
  const list = usePinned(scene, tagged);
  return (
    <ul ref={list} className="arena-pinned" aria-label={say("tags")}>
      {tagged.map((body) => (
        <li key={body.id} data-team={body.colour}>
          <span className="arena-tag clipped" data-vehicle={isVehicle(body)}>
            {[isVehicle(body) && words.seat(body.seat ?? 0), body.label].filter(Boolean).join(" · ")}
          </span>
        </li>
      ))}
    </ul>
  );
}
