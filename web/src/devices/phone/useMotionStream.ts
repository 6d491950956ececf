// Sends the accelerometer's readings to the host, but only while they can do something.
import { useEffect } from "react";
import { createStore, useStore } from "../../device/store";
import { usePageHidden } from "../../device/waking";
import { useTable } from "../../table/context";
import { measureOf } from "../../world/devices";
import type { View } from "../../world/view";
import { mention, pause, type Sender } from "../readings";
import { allows, phoneOf } from "../roster";
import { useSenders } from "../useSenders";
import { listenToMotion, motionSilent, motionState } from "./motion";
import { Resampler, SAMPLE_HZ } from "./Resampler";

const BATCH_MS = 100;
const SILENT_AFTER_MS = 3_000;

/** The wand whose practice page is open. */
export const practising = createStore<"phone" | "gadget" | undefined>(undefined);

function isOfUse(view: View): boolean {
  // A phone that lies face down must still be seen to be turned back.
  const rolls = view.actions.some(({ dice }) => dice) || phoneOf(view)?.readings?.phase === "turned";
  return (rolls && allows(view, "dicebox")) || (view.actions.some(measureOf) && allows(view, "wand"));
}

async function stream(sender: Sender, signal: AbortSignal): Promise<void> {
  const resampler = new Resampler();
  let heardMs = performance.now();
  listenToMotion(signal, (timeMs, felt) => {
    heardMs = performance.now();
    resampler.add(timeMs, felt);
  });
  while (!signal.aborted) {
    const samples = resampler.take();
    motionSilent.set(performance.now() - heardMs > SILENT_AFTER_MS);
    const practice = practising.get() !== undefined || undefined;
    await Promise.all([
      pause(BATCH_MS),
      samples.length > 0 && mention(sender, { hz: SAMPLE_HZ, samples, practice }),
    ]);
  }
}

export function useMotionStream(): void {
  const { view } = useTable();
  const { code, game, token } = useSenders().seat ?? {};
  const [state, wand, hidden] = [useStore(motionState), useStore(practising), usePageHidden()];
  const wanted = state === "on" && !hidden && (wand ? wand === "phone" : isOfUse(view));
  useEffect(() => {
    if (!wanted || !code || !game) return undefined;
    const stopping = new AbortController();
    void stream({ code, game, token }, stopping.signal);
    return () => stopping.abort();
  }, [wanted, code, game, token]);
}
