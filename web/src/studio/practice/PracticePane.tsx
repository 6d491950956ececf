import { Bot, Eye, Settings2, Shuffle, User } from "lucide-react";
import { useState } from "react";
import { changeSettings, useSettings } from "../../device/settings";
import { Button, IconButton, Segmented, Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { wantsKey } from "../api";
import { useBench } from "../bench/context";
import { KeyForm } from "../bench/KeyForm";
import { ProblemLink } from "../bench/Problems";
import { hasErrors } from "../bench/useCheck";
import { explain, say } from "../texts";
import { PracticeTable } from "./PracticeTable";
import { SeatingFields } from "./SeatingFields";
import { Transport } from "./Transport";
import "./practice.css";

export const seatName = (seat: number) => say("seat.number", { number: seat + 1 });

function Setup({ seats, onClose }: { seats: number[]; onClose(): void }) {
  const { own, setOwn } = useBench().practice;
  const { sound } = useSettings();
  return (
    <Dialog title={say("practice.setup")} onClose={onClose}>
      <SeatingFields />
      <div>
        {seats.map((seat) => (
          <Switch
            key={seat}
            label={say("practice.i_play", { number: seat + 1 })}
            value={own.includes(seat)}
            onChange={(mine) => setOwn(mine ? [...own, seat] : own.filter((other) => other !== seat))}
          />
        ))}
        <p className="soft">{say("practice.bots_help")}</p>
      </div>
      <Switch label={say("practice.sound")} value={sound} onChange={(on) => changeSettings({ sound: on })} />
      <Button look="primary" onClick={onClose}>
        {say("practice.done")}
      </Button>
    </Dialog>
  );
}

/** What stands between the draft and the table, if anything does. */
function Hindrance() {
  const { check, practice } = useBench();
  const fault = practice.position?.fault;
  if (wantsKey(check.failure)) return <KeyForm confirm={say("practice.done")} />;
  if (hasErrors(check.problems)) return <p>{say(check.sound ? "practice.behind" : "practice.waiting")}</p>;
  if (practice.failure !== undefined) return <p>{explain(practice.failure)}</p>;
  return fault ? <ProblemLink problem={fault} /> : null;
}

export function PracticePane() {
  const { seating, position, busy, viewer, own, look, deal } = useBench().practice;
  const [settingUp, setSettingUp] = useState(false);
  const seats = Array.from({ length: seating?.seats ?? 0 }, (_, seat) => seat);

  function show(seat: number | null) {
    const Icon = seat === null ? Eye : own.includes(seat) ? User : Bot;
    return (
      <span className="seat-choice" data-asked={seat !== null && position?.asked.includes(seat)}>
        <Icon aria-hidden />
        <span aria-hidden>{seat !== null && seat + 1}</span>
        <span className="unseen">{seat === null ? say("practice.spectator") : seatName(seat)}</span>
      </span>
    );
  }

  return (
    <div className="practice" aria-busy={busy}>
      <div className="practice-seats">
        <Segmented
          label={say("practice.viewer")}
          choices={[...seats, null]}
          value={viewer}
          show={show}
          onChange={look}
        />
        <IconButton icon={Shuffle} label={say("practice.deal")} onClick={deal} />
        <IconButton icon={Settings2} label={say("practice.setup")} onClick={() => setSettingUp(true)} />
      </div>
      <div className="practice-stage">
        <div className="practice-table">{position && <PracticeTable position={position} />}</div>
        <div className="practice-hindrance light" role="alert">
          <Hindrance />
        </div>
      </div>
      <Transport />
      {settingUp && <Setup seats={seats} onClose={() => setSettingUp(false)} />}
    </div>
  );
}
