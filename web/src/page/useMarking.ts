// Making a race of a drawing, in two taps: the ball, and then the goal.
import type { Point } from "feltwork-tracker";
import { useState } from "react";
import { say } from "../ink/texts";
import type { Table } from "../table/context";
import { toast } from "../ui/toasts";
import type { Shape } from "./sheets";

export function useMarking(table: Table | undefined, isAllowed: boolean) {
  const [step, setStep] = useState<"ball" | "goal">();
  if (step && !isAllowed) setStep(undefined);

  function tap([x, y]: Point, shape?: Shape) {
    const where = step === "ball" && shape ? { shape: shape.id } : { x, y };
    table?.voice?.command({ command: "mark", as: step, ...where }).then(
      () => setStep(step === "ball" ? "goal" : undefined),
      () => toast(say("mark.refused")),
    );
  }

  return { step, setStep, tap };
}

export type Marking = ReturnType<typeof useMarking>;
