// A screen that nobody holds sways while the players aim, so that those who watch see what is hidden too.
import { useEffect } from "react";
import { Vector3 } from "three";
import { leaning, prefersStillness } from "../../device/settings";
import { useStore } from "../../device/store";
import { shareOfMost } from "../../leaning/projection";
import type { ArenaScene } from "../ArenaScene";

const SWAY = { share: 0.65, acrossMs: 11_000, upMs: 17_000, everyMs: 50 };

export function useSway(scene: ArenaScene | undefined, wanted: boolean): void {
  const sways = useStore(leaning) !== "head" && wanted;
  useEffect(() => {
    if (!scene || !sways || prefersStillness()) return undefined;
    const startMs = performance.now();
    const wave = (periodMs: number) =>
      SWAY.share * Math.sin((2 * Math.PI * (performance.now() - startMs)) / periodMs);
    const timer = setInterval(
      () => scene.leaner.ask(shareOfMost(wave(SWAY.acrossMs), wave(SWAY.upMs))),
      SWAY.everyMs,
    );
    return () => {
      clearInterval(timer);
      scene.leaner.ask(new Vector3());
    };
  }, [scene, sways]);
}
