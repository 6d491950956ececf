import { Camera, Image, PenLine } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { scansDrawing } from "../device/camera";
import { useStore } from "../device/store";
import { Refusal } from "../host/http";
import { SecureForm } from "../panels/Views";
import { useTexts } from "../texts/loading";
import type { Texts } from "../texts/texts";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { describeFailure, toast } from "../ui/toasts";
import type { Level } from "./levels";
import { Pad } from "./Pad";
import { readPicture } from "./reading";
import { type Footing, Scanner } from "./Scanner";
import { say } from "./texts";
import "../panels/panels.css";
import "./ink.css";

interface WaysProps {
  mat?: Footing;
  /** Of the pad's paper. */
  aspect?: number;
  /** What the button that takes the drawing says. */
  deed: string;
  send(level: Level, onMat: boolean): Promise<void>;
}

const OWN_REFUSALS = ["malformed", "too_large", "not_allowed", "not_found", "levels_full"] as const;

/** Says why the host would not have a drawing. */
export function complainOfDrawing(texts: Texts, error: unknown): void {
  const kind = OWN_REFUSALS.find((own) => error instanceof Refusal && error.body.error === own);
  toast(kind ? say(`refused.${kind}`) : describeFailure(texts, error));
}

/** It looks like a button, and opens the device's files. */
export function FileChoice({
  accept,
  take,
  children,
}: {
  accept: string;
  take(file: File): void;
  children: ReactNode;
}) {
  return (
    <label className="button plain file-choice">
      {children}
      <input
        type="file"
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) take(target.files[0]);
          target.value = "";
        }}
      />
    </label>
  );
}

/** A button for each way from ink to shapes: the camera, a photo, and drawing on the screen. */
export function Ways({ mat, aspect, deed, send }: WaysProps) {
  const texts = useTexts();
  // After a move to HTTPS the camera is wanted at once, and must open above any dialog that these buttons are in.
  const [mounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  const scanning = useStore(scansDrawing) && mounted;
  const [drawing, setDrawing] = useState(false);

  function close() {
    scansDrawing.set(false);
    setDrawing(false);
  }

  // The camera is not to open by itself at some later page.
  useEffect(() => () => scansDrawing.set(false), []);

  const take = (level: Level, onMat = false) =>
    send(level, onMat).then(close, (error) => complainOfDrawing(texts, error));

  async function takePhoto(file: File) {
    const level = await readPicture(file);
    if (level) await take(level);
  }

  return (
    <>
      <Button icon={Camera} onClick={() => scansDrawing.set(true)}>
        {say("way.camera")}
      </Button>
      <FileChoice accept="image/*" take={takePhoto}>
        <Image aria-hidden />
        {say("way.photo")}
      </FileChoice>
      <Button icon={PenLine} onClick={() => setDrawing(true)}>
        {say("way.pad")}
      </Button>
      {scanning && !isSecureContext && (
        <Dialog title={texts.say("secure.title")} onClose={close}>
          <SecureForm opens="drawing" cancel={close} />
        </Dialog>
      )}
      {((scanning && isSecureContext) || drawing) && (
        <Dialog className="easel" title={say(drawing ? "pad.title" : "scan.title")} onClose={close}>
          {drawing ? <Pad {...{ aspect, deed, take }} /> : <Scanner {...{ mat, deed, take, close }} />}
        </Dialog>
      )}
    </>
  );
}
