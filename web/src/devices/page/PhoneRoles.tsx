import { WandSparkles } from "lucide-react";
import { pointsByCamera } from "../../device/companion";
import { useStore } from "../../device/store";
import { useTable } from "../../table/context";
import { Button, Switch } from "../../ui/controls";
import { measureOf } from "../../world/devices";
import { Silence } from "../phone/MotionOffer";
import { mayFeelMotion, motionState, startMotion, stopMotion } from "../phone/motion";
import { allows, canPointAtMarkers, hasDice } from "../roster";
import { say } from "../texts";
import { gesturesOf } from "../wand/gestures";
import type { Need } from "./Connecting";

/** What this phone can be in this game, as far as a study allows. */
export function PhoneRoles({ practise, secure }: { practise(): void; secure(need: Need): void }) {
  const { view } = useTable();
  const feels = useStore(motionState) === "on";
  const points = useStore(pointsByCamera) && isSecureContext;
  const dicebox = allows(view, "dicebox") && hasDice(view);
  const wand = allows(view, "wand") && (gesturesOf(view).length > 0 || view.actions.some(measureOf));
  const canPoint = canPointAtMarkers(view) && navigator.maxTouchPoints > 0;
  const role = dicebox && wand ? "both" : dicebox ? "dicebox" : "wand";
  const canMove = (dicebox || wand) && mayFeelMotion();

  function setMotion(on: boolean) {
    if (!on) return stopMotion();
    return isSecureContext ? startMotion() : secure("motion");
  }

  const setPointing = (on: boolean) => (isSecureContext ? pointsByCamera.set(on) : secure("camera"));

  if (!canMove && !canPoint && !wand) return <p className="soft centred">{say("phone.none")}</p>;
  return (
    <>
      {canMove && (
        <Switch
          label={say(`phone.${role}`)}
          help={say(`phone.${role}.help`)}
          value={feels}
          onChange={setMotion}
        />
      )}
      {canMove && <Silence />}
      {canPoint && (
        <Switch
          label={say("phone.point")}
          help={say("phone.point.help")}
          value={points}
          onChange={setPointing}
        />
      )}
      {wand && (
        <Button className="view-choice" icon={WandSparkles} onClick={practise}>
          <span>
            {say("practice.title")} <span className="soft">{say("practice.help")}</span>
          </span>
        </Button>
      )}
    </>
  );
}
