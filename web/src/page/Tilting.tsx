import { Rotate3d } from "lucide-react";
import { useEffect, useState } from "react";
import {
  askForTilt,
  followDown,
  followGamepads,
  followKeys,
  mustAskForTilt,
  releaseWhenAway,
} from "../arena/driving/inputs";
import { Stick } from "../arena/driving/thumbs";
import { say } from "../ink/texts";
import { SecureForm } from "../panels/Views";
import { IconButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/toasts";
import type { PageDriver } from "./controls";
import "../arena/driving/driving.css";

/** Every way to turn gravity. The phone's own tilt is on from the start wherever that needs no asking. */
export function Tilting({ driver }: { driver: PageDriver }) {
  const isHandheld = navigator.maxTouchPoints > 0;
  const [sensing, setSensing] = useState(() => isHandheld && isSecureContext && !mustAskForTilt());
  const [explaining, setExplaining] = useState(false);

  useEffect(() => {
    const stopping = new AbortController();
    const { signal } = stopping;
    followKeys(driver, () => false, signal);
    followGamepads([driver], signal);
    releaseWhenAway([driver], signal);
    if (sensing) followDown((down) => driver.set("tilt", { down }), signal);
    return () => stopping.abort();
  }, [driver, sensing]);

  async function toggle() {
    if (!isSecureContext) setExplaining(true);
    else if (sensing || (await askForTilt())) setSensing(!sensing);
    else toast(say("tilt.refused"));
  }

  const close = () => setExplaining(false);
  return (
    <div className="page-tilting">
      <Stick driver={driver} label={say("tilt.stick")} />
      {isHandheld && (
        <IconButton icon={Rotate3d} label={say("tilt.phone")} aria-pressed={sensing} onClick={toggle} />
      )}
      {explaining && (
        <Dialog title={say("tilt.phone")} onClose={close}>
          <SecureForm reason={{ why: say("tilt.why"), allow: say("tilt.allow") }} cancel={close} />
        </Dialog>
      )}
    </div>
  );
}
