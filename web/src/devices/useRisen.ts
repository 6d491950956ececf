import { useChange } from "../ui/useChange";
import { numberOf, type WorldNode } from "../world/tree";
import type { Device } from "./roster";

/** Calls back with the readings of each device whose count has gone up. */
export function useRisen(devices: Device[], count: "tries" | "taps", risen: (readings: WorldNode) => void) {
  const counts = Object.fromEntries(devices.map(({ id, readings }) => [id, numberOf(readings, count) ?? 0]));
  useChange(JSON.stringify(counts), (_, earlier) => {
    const before: Record<string, number> = JSON.parse(earlier);
    for (const { id, readings } of devices)
      if (readings && (counts[id] ?? 0) > (before[id] ?? 0)) risen(readings);
  });
}
