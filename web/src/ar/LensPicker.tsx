import { SwitchCamera } from "lucide-react";
import { useState } from "react";
import { keptStore } from "../device/store";
import { say } from "../scene/texts";
import { Button, IconButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import type { Lens, Lenses } from "./lenses";
import "../panels/panels.css";

/** The camera for AR. Empty until the player picks one. */
export const chosenLens = keptStore("camera", "");

/** A button that lists the device's cameras, if it has more than one. */
export function LensPicker({ all, open, onPick }: Lenses & { onPick(deviceId: string): void }) {
  const [picking, setPicking] = useState(false);
  function pick({ deviceId }: Lens) {
    onPick(deviceId);
    setPicking(false);
  }
  if (all.length < 2) return null;
  return (
    <>
      <IconButton icon={SwitchCamera} label={say("ar.lenses")} onClick={() => setPicking(true)} />
      {picking && (
        <Dialog title={say("ar.lenses")} onClose={() => setPicking(false)}>
          {all.map((lens, index) => (
            <Button
              key={lens.deviceId}
              className="view-choice"
              aria-pressed={lens.deviceId === open}
              onClick={() => pick(lens)}
            >
              {lens.label || say("ar.lens", { number: index + 1 })}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
