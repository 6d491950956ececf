// A scene for as long as its canvas is on the page, fed with the motion of a link's table.
import { useEffect, useMemo, useRef, useState } from "react";
import type { Link } from "../host/link";
import { useChange } from "../ui/useChange";
import { findAll } from "../world/tree";
import type { View } from "../world/view";
import { ArenaScene } from "./ArenaScene";
import { Motion } from "./motion/Motion";
import { Playback } from "./motion/Playback";

/** With no link, every body stands where the tree has it. */
export function useArenaScene(view: View, link?: Link) {
  const motion = link && Motion.of(link);
  const playback = useMemo(() => motion?.playback ?? new Playback(), [motion]);
  const holder = useRef<HTMLDivElement>(null);
  const [scene, setScene] = useState<ArenaScene>();
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    // A canvas gives only one context, so each scene has its own.
    const canvas = Object.assign(document.createElement("canvas"), { className: "scene-table" });
    holder.current?.append(canvas);
    try {
      const made = new ArenaScene(canvas, playback);
      const unwatch = motion?.watch((changed) => changed && made.request());
      canvas.addEventListener("webglcontextrestored", () => made.request());
      setScene(made);
      return () => {
        unwatch?.();
        made.dispose();
        canvas.remove();
      };
    } catch {
      canvas.remove();
      setFailed(true);
      return undefined;
    }
  }, [motion, playback]);

  useChange(view.world.game, (game, before) => {
    const kept = new Set(findAll(game, "body").map(({ id }) => id));
    for (const { id } of findAll(before, "body")) {
      if (!kept.has(id)) playback.forget(id);
    }
  });

  return { holder, scene, motion, failed };
}
