import { GraduationCap } from "lucide-react";
import { useState } from "react";
import { useStore } from "../../device/store";
import { useTable } from "../../table/context";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import type { Action } from "../../world/view";
import { motionState } from "../phone/motion";
import { allows, phoneOf } from "../roster";
import { say } from "../texts";
import { gesturesIn } from "./gestures";
import { Practice } from "./Practice";
import { examplesOf } from "./useKeptExamples";

/** A way to the practice page, for a phone that could not make this move because it lacks one of its gestures. */
export function TeachingOffer({ action }: { action: Action }) {
  const { view, words } = useTable();
  const feels = useStore(motionState) === "on" && allows(view, "wand");
  const [teaching, setTeaching] = useState<string>();
  const untaught = gesturesIn(action).find((gesture) => examplesOf(view, phoneOf(view)?.id, gesture) === 0);
  const close = () => setTeaching(undefined);
  return (
    <>
      {feels && untaught && (
        <div className="motion-offer">
          <Button look="quiet" icon={GraduationCap} onClick={() => setTeaching(untaught)}>
            {say("practice.offer")}
          </Button>
        </div>
      )}
      {teaching && (
        <Dialog title={words.client.say("devices.title")} onClose={close}>
          <Practice first={teaching} back={close} />
        </Dialog>
      )}
    </>
  );
}
