// Tells a player how each gesture and swing was scored, also when the move that it made has closed the question.
import { useRef } from "react";
import { createStore, useStore } from "../../device/store";
import { useTable } from "../../table/context";
import { toastRemark } from "../../ui/toasts";
import { useChange } from "../../ui/useChange";
import { measureOf } from "../../world/devices";
import { promptOf } from "../../world/people";
import { numberOf, textOf } from "../../world/tree";
import { practising } from "../phone/useMotionStream";
import { devicesAtHand } from "../roster";
import { say } from "../texts";
import { useRisen } from "../useRisen";
import type { Sign } from "./chain";
import { gestureName, wordsOf } from "./gestures";

/** A try's score may arrive this long after its move. */
const LATE_MS = 3_000;

/** Those of the open question. */
export const scores = createStore<{ signs: Sign[]; force?: number }>({ signs: [] });

export function useScoring(): void {
  const { view, words } = useTable();
  const inPractice = useStore(practising) !== undefined;
  const asked = view.actions.flatMap((action) => measureOf(action)?.by ?? []);
  const closed = useRef({ asked, atMs: 0 });
  const isChained = devicesAtHand(view).some(({ readings }) => readings?.chain);
  useChange(promptOf(view)?.serial, () => scores.set({ signs: [] }));
  useChange(isChained, () => isChained || scores.set({ ...scores.get(), signs: [] }));
  useChange(asked.join(" "), (_, before) => {
    closed.current = { asked: before.split(" ") as typeof asked, atMs: performance.now() };
  });

  useRisen(devicesAtHand(view), "tries", (readings) => {
    const lately = performance.now() - closed.current.atMs < LATE_MS ? closed.current.asked : [];
    const wanted = inPractice ? [] : [...asked, ...lately];
    const [gesture, score = 0, force] = [
      textOf(readings, "gesture"),
      numberOf(readings, "quality"),
      numberOf(readings, "force"),
    ];
    if (gesture && wanted.includes("gestures")) {
      const signs = [...scores.get().signs, { gesture, quality: score, atMs: performance.now() }];
      const chained = wordsOf(textOf(readings, "chain")).length;
      scores.set({ signs: chained > 0 ? signs.slice(-chained) : [] });
      toastRemark(say("score.gesture", { gesture: gestureName(words, gesture), score }));
    } else if (force !== undefined && wanted.includes("swing")) {
      scores.set({ ...scores.get(), force });
      toastRemark(say("score.force", { score: force }));
    }
  });
}
