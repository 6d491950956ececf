import {
  Box,
  Cable,
  Maximize,
  Projector,
  QrCode,
  RotateCw,
  Ruler,
  ScanLine,
  Settings2,
  Speech,
} from "lucide-react";
import { useState } from "react";
import { useKeys } from "../device/keys";
import { changeSettings, useSettings } from "../device/settings";
import { fittedCorner } from "../real/keystone";
import { say } from "../real/texts";
import { useTable } from "../table/context";
import { Button, IconButton, Switch } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { hasArena } from "../world/arena";
import { isDeviceWaiting } from "../world/devices";
import { hasRealCards } from "../world/people";
import { canSpeak } from "./useSpeech";
import type { TrueScale } from "./useTrueScale";
import "./screen.css";

function ProjectorButton() {
  const { projector } = useSettings();
  const [opened, setOpened] = useState(false);

  function fit() {
    setOpened(false);
    fittedCorner.set(0);
  }

  return (
    <>
      <IconButton icon={Projector} label={say("projector.title")} onClick={() => setOpened(true)} />
      {opened && (
        <Dialog title={say("projector.title")} onClose={() => setOpened(false)}>
          <Switch
            label={say("projector.on")}
            help={say("projector.help")}
            value={projector}
            onChange={(on) => changeSettings({ projector: on })}
          />
          <Button look="primary" disabled={!projector} onClick={fit}>
            {say("fit.title")}
          </Button>
        </Dialog>
      )}
    </>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

/** A shared screen's row of buttons. */
export function Tools({ showMat, trueScale }: { showMat?(): void; trueScale?: TrueScale }) {
  const { code, view, words, open } = useTable();
  const { owner } = useKeys(code);
  const { client } = words;
  const { upright, speaks } = useSettings();
  const real = hasRealCards(view) || trueScale?.on;
  const arena = hasArena(view);
  const started = view.status !== "waiting";
  return (
    <nav className="screen-tools">
      {started && !real && !arena && (
        <IconButton icon={Box} label={client.say("view.title")} onClick={() => open("view")} />
      )}
      {started && !arena && (
        <IconButton
          icon={RotateCw}
          label={client.say(upright ? "screen.facing" : "screen.upright")}
          onClick={() => changeSettings({ upright: !upright })}
        />
      )}
      {started && real && (
        <IconButton icon={QrCode} label={client.say("invite.title")} onClick={() => open("invite")} />
      )}
      {canSpeak && (
        <IconButton
          icon={Speech}
          label={say("speak")}
          aria-pressed={speaks}
          onClick={() => changeSettings({ speaks: !speaks })}
        />
      )}
      {trueScale && (
        <IconButton
          icon={Ruler}
          label={say("true_scale")}
          aria-pressed={trueScale.on}
          onClick={trueScale.toggle}
        />
      )}
      {real && <ProjectorButton />}
      {owner && (
        <IconButton
          icon={Cable}
          label={client.say("devices.title")}
          marked={isDeviceWaiting(view)}
          onClick={() => open("devices")}
        />
      )}
      {!real && showMat && <IconButton icon={ScanLine} label={client.say("mat.show")} onClick={showMat} />}
      {document.fullscreenEnabled && (
        <IconButton icon={Maximize} label={client.say("screen.full")} onClick={toggleFullScreen} />
      )}
      <IconButton icon={Settings2} label={client.say("settings.title")} onClick={() => open("settings")} />
    </nav>
  );
}
