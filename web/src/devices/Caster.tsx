import { useState } from "react";
import { captionOf } from "../play/captions";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { measureOf } from "../world/devices";
import { textOf } from "../world/tree";
import type { Action } from "../world/view";
import { MotionOffer, Silence } from "./phone/MotionOffer";
import { devicesAtHand } from "./roster";
import { say } from "./texts";
import { useRisen } from "./useRisen";
import { useRepeated, useSenders } from "./useSenders";
import { gestureName, gesturesIn, pathOf } from "./wand/gestures";
import { Pad } from "./wand/Pad";
import { ForceMeter, Spell, TimeLimit, useBegun } from "./wand/Spellbook";
import { TeachingOffer } from "./wand/TeachingOffer";

/** The host keeps an aim for the whole prompt, but not through a restart. */
const AIM_EVERY_MS = 3_000;

function Tracing({ action }: { action: Action }) {
  const { view, words } = useTable();
  const { seat, tell } = useSenders();
  const [missed, setMissed] = useState(false);
  useRisen(devicesAtHand(view), "tries", (readings) =>
    setMissed(!gesturesIn(action).includes(textOf(readings, "gesture") ?? "")),
  );
  const gestures = gesturesIn(action);
  const begun = useBegun([action])(action);
  const next = gestures[begun.length] ?? gestures[0] ?? "";
  const advice = say(missed ? "pad.missed" : "pad.trace", { gesture: gestureName(words, next) });
  return (
    <>
      <Spell {...{ action, begun }} />
      <TimeLimit actions={[action]} />
      <Pad guide={pathOf(view, next)} advice={advice} onStroke={(stroke) => tell(seat, { stroke })} />
    </>
  );
}

/** A move that has been chosen, and waits to be drawn or swung. Its button sends it as it was offered. */
export default function Caster({ action, close }: { action: Action; close(): void }) {
  const { words, act } = useTable();
  const { seat } = useSenders();
  useRepeated(seat, { aim: action }, AIM_EVERY_MS, { aim: null });
  const [name = ""] = Object.entries(action.ranges ?? {}).find(([, { by }]) => by) ?? [];
  const swung = measureOf(action)?.by === "swing";

  function sendPlain() {
    close();
    act(action);
  }

  return (
    <Dialog title={captionOf(words, action, [name])} onClose={close}>
      <div className="caster">
        {swung ? <ForceMeter /> : <Tracing action={action} />}
        <div className="caster-buttons">
          <MotionOffer part="wand" />
          <TeachingOffer action={action} />
          <Silence />
          <Button onClick={sendPlain}>
            {say(swung ? "plain.swing" : "plain.gestures", { score: action[name] })}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
