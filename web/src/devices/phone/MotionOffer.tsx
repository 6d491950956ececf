import { Dices, WandSparkles, X } from "lucide-react";
import { useState } from "react";
import { useStore } from "../../device/store";
import { SecureForm } from "../../panels/Views";
import { useTable } from "../../table/context";
import { Button, IconButton } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { allows } from "../roster";
import { say } from "../texts";
import { mayFeelMotion, motionChoice, motionSilent, motionState, startMotion, stopMotion } from "./motion";
import "../../panels/panels.css";
import "./phone.css";

export const motionReason = () => ({ why: say("secure.motion"), allow: say("secure.motion.allow") });

/** Why a phone that has been chosen does nothing, if that is so. */
export function Silence() {
  const [state, silent] = [useStore(motionState), useStore(motionSilent)];
  if (state === "off" || (state === "on" && !silent)) return null;
  return <p className="soft centred">{say(state === "on" ? "motion.silent" : "motion.refused")}</p>;
}

interface MotionOfferProps {
  part: "dicebox" | "wand";
  /** It was not asked for, so it can be put away for good. */
  declinable?: boolean;
}

/** A button that makes this phone a dicebox and a wand, on a phone that is not one yet. */
export function MotionOffer({ part, declinable }: MotionOfferProps) {
  const { view, words } = useTable();
  const [state, choice] = [useStore(motionState), useStore(motionChoice)];
  const [securing, setSecuring] = useState(false);
  if (state === "on" || !mayFeelMotion() || !allows(view, part) || (declinable && choice === false))
    return null;
  const close = () => setSecuring(false);
  return (
    <div className="motion-offer">
      <Button
        look="quiet"
        icon={part === "wand" ? WandSparkles : Dices}
        onClick={() => (isSecureContext ? startMotion() : setSecuring(true))}
      >
        {say(`motion.offer.${part}`)}
      </Button>
      {declinable && <IconButton icon={X} label={words.client.say("cancel")} onClick={stopMotion} />}
      {securing && (
        <Dialog title={say("secure.title")} onClose={close}>
          <SecureForm opens="motion" reason={motionReason()} cancel={close} />
        </Dialog>
      )}
    </div>
  );
}
