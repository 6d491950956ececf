// Lets hands in the station's pictures hide the arena.
import type { Mask } from "feltwork-tracker";
import { useEffect, useRef } from "react";
import { VisionThread } from "../../ar/VisionThread";
import type { ArenaScene } from "../ArenaScene";
import type { Still } from "./hands.worker";

/** Gives a function to call with each picture. In a browser that cannot track, hands hide nothing. */
export function useHands(scene: ArenaScene, wanted: boolean): (jpeg: Blob) => void {
  const look = useRef<(jpeg: Blob) => void>();

  useEffect(() => {
    if (!wanted) return undefined;
    const worker = new Worker(new URL("./hands.worker.ts", import.meta.url));
    const thread = new VisionThread<Still, Mask | undefined>(worker);
    const giveUp = () => scene.hideBehind(undefined);
    let isBare = true;

    async function examine(jpeg: Blob) {
      look.current = undefined;
      const mask = await thread.ask({ jpeg, timeMs: performance.now() });
      const wasBare = isBare;
      isBare = !mask?.data.some(Boolean);
      if (!isBare || !wasBare) scene.hideBehind(isBare ? undefined : mask);
      listen();
    }

    function listen() {
      look.current = (jpeg) => void examine(jpeg).catch(giveUp);
    }

    thread.ready.then(listen, giveUp);
    return () => {
      look.current = undefined;
      thread.stop();
      giveUp();
    };
  }, [scene, wanted]);

  return (jpeg) => look.current?.(jpeg);
}
