// The card reader's weights, which a page fetches only once it has ordinary cards to read.
import address from "feltwork-tracker/cards.weights?url";
import { type Loaded, useLoaded } from "../ui/useLoaded";

const ARRIVES_WITHIN_MS = 60_000;

/** A browser caches nothing from a host whose certificate it had to be talked past. */
let kept: ArrayBuffer | undefined;

async function fetchWeights(): Promise<ArrayBuffer> {
  const response = await fetch(address, { signal: AbortSignal.timeout(ARRIVES_WITHIN_MS) });
  if (!response.ok) throw new Error(`Cannot load ${address}`);
  kept = await response.arrayBuffer();
  return kept;
}

export type Delay = "fetching" | "retrying";

export function delayOf({ value, error }: Loaded<unknown>): Delay | undefined {
  if (value) return undefined;
  return error ? "retrying" : "fetching";
}

/** It tries again until they come. */
export function useWeights(wanted: boolean): Loaded<ArrayBuffer | undefined> {
  return useLoaded(String(wanted), async () => kept ?? (wanted ? fetchWeights() : undefined));
}
