// Gives a new table the examples that this phone was taught at earlier ones.
import { useEffect } from "react";
import { useStore } from "../../device/store";
import { useTable } from "../../table/context";
import { useComplaint } from "../../ui/toasts";
import { findAll, type Value } from "../../world/tree";
import type { View } from "../../world/view";
import { motionState } from "../phone/motion";
import { insist, report, type Sender } from "../readings";
import { allows } from "../roster";
import { useSenders } from "../useSenders";
import { keptExamples, settle } from "./examples";
import { gesturesOf } from "./gestures";

export const examplesOf = ({ world }: View, device: Value | undefined, gesture: string) =>
  findAll(world.table, "example").filter((node) => node.device === device && node.gesture === gesture).length;

async function give(sender: Sender, view: View): Promise<void> {
  const known = gesturesOf(view);
  const kept = (keptExamples.get()[sender.game] ?? []).filter(({ gesture }) => known.includes(gesture));
  const due = [...new Set(kept.map(({ gesture }) => gesture))].filter((gesture) => settle(sender, gesture));
  if (due.length === 0) return;
  const { device } = await report(sender, {});
  for (const example of kept) {
    if (due.includes(example.gesture) && examplesOf(view, device, example.gesture) === 0)
      await insist(sender, { command: "learn_gesture", ...example });
  }
}

export function useKeptExamples(): void {
  const { view } = useTable();
  const { seat } = useSenders();
  const complain = useComplaint();
  const wanted = useStore(motionState) === "on" && view.status !== "over" && allows(view, "wand");
  useEffect(() => {
    if (wanted && seat) give(seat, view).catch(complain);
  });
}
