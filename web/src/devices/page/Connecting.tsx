import { Unplug, Usb } from "lucide-react";
import { useState } from "react";
import { useStore } from "../../device/store";
import { fetchHost } from "../../host/http";
import { SecureForm } from "../../panels/Views";
import { useTable } from "../../table/context";
import { Button, IconButton } from "../../ui/controls";
import { useLoaded } from "../../ui/useLoaded";
import { pipes, plugIn, serial } from "../links/serial";
import { motionReason } from "../phone/MotionOffer";
import { say } from "../texts";

export type Need = "serial" | "motion" | "camera";

/** The explanation that comes before the move to HTTPS, in the place of the page. */
export function useSecuring() {
  const [need, secure] = useState<Need>();
  const reasons = {
    serial: { why: say("secure.serial"), allow: say("secure.serial.allow") },
    motion: motionReason(),
    camera: undefined,
  };
  const opens = need === "motion" ? need : "devices";
  const securing = need && (
    <SecureForm opens={opens} reason={reasons[need]} cancel={() => secure(undefined)} />
  );
  return { securing, secure };
}

function OtherWays() {
  const { code } = useTable();
  const host = useLoaded("host", fetchHost).value;
  const url = host && new URL(host.url);
  const port = url?.port || (url?.protocol === "https:" ? 443 : 80);
  return (
    <details className="other-ways">
      <summary>{say("connect.title")}</summary>
      <dl>
        <dt>{say("connect.network")}</dt>
        <dd>
          {say("connect.network.help", { code })} <code>{url && `${url.hostname}:${port}`}</code>
        </dd>
        <dt>{say("connect.host")}</dt>
        <dd>
          {say("connect.host.help")} <code>feltwork serve --device serial:/dev/ttyACM0</code>
        </dd>
        <dt>{say("connect.reader")}</dt>
        <dd>{say("connect.reader.help")}</dd>
      </dl>
    </details>
  );
}

/** The ways to give the table a gadget, the first of which is this computer's own USB. */
export function Connecting({ secure }: { secure(need: Need): void }) {
  const plugged = useStore(pipes);
  // Without HTTPS no browser shows whether it has Web Serial, but a phone's is of no use for USB either way.
  const isHandheld = matchMedia("(pointer: coarse)").matches;
  const mayHaveUsb = !isHandheld && (serial || !isSecureContext);
  return (
    <>
      {plugged.map((pipe) => (
        <div key={pipe.number} className="row pipe" data-state={pipe.state}>
          <Usb aria-hidden />
          <p className="grow soft" role="status">
            {say(`serial.${pipe.state}`)}
          </p>
          <IconButton icon={Unplug} label={say("serial.stop")} onClick={() => pipe.stop()} />
        </div>
      ))}
      {mayHaveUsb ? (
        <Button icon={Usb} onClick={() => (serial ? plugIn() : secure("serial"))}>
          {say("serial.plug")}
        </Button>
      ) : (
        <p className="soft">{say("serial.unsupported")}</p>
      )}
      <OtherWays />
    </>
  );
}
