// Whether a camera is reading the table, and the ways to give it one.
import {
  Camera,
  CameraOff,
  MonitorPlay,
  Smartphone,
  Tablet,
  TriangleAlert,
  Unplug,
  Webcam,
} from "lucide-react";
import { useState } from "react";
import { ownCamera, showCamera } from "../device/camera";
import { useKeys } from "../device/keys";
import { useStore } from "../device/store";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { hasArena } from "../world/arena";
import { hasRealCards } from "../world/people";
import { eyesOf, hasMovablePieces, isPictureShown } from "../world/surface";
import type { View } from "../world/view";
import { takesOrdinaryDeck } from "./deck";
import { hintsAmong } from "./hints";
import { Pass } from "./Pass";
import { PictureChoice } from "./PictureChoice";
import { revokePasses } from "./passes";
import { say } from "./texts";
import { useTableToken } from "./useTableToken";
import "../panels/panels.css";
import "./cameras.css";

function stateOf(view: View) {
  const eyes = eyesOf(view);
  const [hint] = hintsAmong(eyes.map((eye) => eye.hint));
  const advice = hasMovablePieces(view) ? "pieces" : hasArena(view) ? "props" : "help";
  if (eyes.length === 0)
    return { tone: "none", icon: CameraOff, title: say("eye.none"), help: say(`eye.none.${advice}`) };
  if (hint)
    return { tone: "bad", icon: TriangleAlert, title: say(`hint.${hint}`), help: say(`hint.${hint}.help`) };
  if (isPictureShown(view))
    return { tone: "good", icon: MonitorPlay, title: say("picture.shown"), help: say("picture.shown.help") };
  const byTuio = eyes.every(({ source }) => source === "tuio");
  const title = say(byTuio ? (hasMovablePieces(view) ? "eye.tuio.pieces" : "eye.tuio") : "eye.watching");
  return { tone: "good", icon: Camera, title, help: say(`eye.watching.${advice}`) };
}

type Page = "station" | "screen" | "picture";

function Ways({ invite, close }: { invite(page: Page): void; close(): void }) {
  const { code, view } = useTable();
  const real = hasRealCards(view);
  const { owner, station } = useKeys(code);
  const { watching } = useStore(ownCamera);

  function filmHere() {
    close();
    showCamera("station");
  }

  return (
    <>
      {real && <p>{say(takesOrdinaryDeck(view) ? "cameras.ordinary" : "cameras.marked")}</p>}
      <Button className="view-choice" icon={Smartphone} onClick={() => invite("station")}>
        <span>
          {say("cameras.phone")} <span className="soft">{say("cameras.phone.help")}</span>
        </span>
      </Button>
      <Button className="view-choice" icon={Webcam} onClick={filmHere}>
        <span>
          {say(watching ? "cameras.own.show" : "cameras.own")}{" "}
          <span className="soft">{say("cameras.own.help")}</span>
        </span>
      </Button>
      {real && (
        <Button className="view-choice" icon={Tablet} onClick={() => invite("screen")}>
          <span>
            {say("cameras.screen")} <span className="soft">{say("cameras.screen.help")}</span>
          </span>
        </Button>
      )}
      {(real || hasArena(view)) && owner && (
        <Button className="view-choice" icon={MonitorPlay} onClick={() => invite("picture")}>
          <span>
            {say("picture.title")} <span className="soft">{say("picture.title.help")}</span>
          </span>
        </Button>
      )}
      {owner && station && (
        <Form submit={() => revokePasses(code)}>
          <Button type="submit" look="quiet" icon={Unplug}>
            {say("cameras.revoke")}
          </Button>
        </Form>
      )}
    </>
  );
}

function CameraDialog({ close }: { close(): void }) {
  const { view, words } = useTable();
  const { stationToken } = useTableToken();
  const [invited, setInvited] = useState<Page>();
  const { title, help } = stateOf(view);
  if (invited === "picture") {
    return (
      <Dialog title={say("picture.title")} onClose={close}>
        <PictureChoice close={close} />
      </Dialog>
    );
  }
  if (invited === "screen") {
    return (
      <Dialog title={say("cameras.screen")} onClose={close}>
        <Pass page="screen">
          <p>{say("pass.screen")}</p>
        </Pass>
      </Dialog>
    );
  }
  return (
    <Dialog title={say("cameras.title")} onClose={close}>
      <p role="status">
        <strong>{title}.</strong> {!invited && help}
      </p>
      {invited && (
        <Pass page="station">
          <ol className="steps">
            <li>{say("pass.station")}</li>
            <li>{`${words.client.say("secure.warning")} ${words.client.say("secure.proceed")}`}</li>
            <li>{say("pass.aim")}</li>
          </ol>
        </Pass>
      )}
      {!invited && stationToken && <Ways invite={setInvited} close={close} />}
      {!stationToken && <p className="soft">{say("cameras.owner_only")}</p>}
    </Dialog>
  );
}

/** Says how the camera is, and opens the ways to add one. */
export function CameraButton() {
  const { view } = useTable();
  const { stationToken } = useTableToken();
  const [opened, setOpened] = useState(false);
  const { tone, icon, title } = stateOf(view);
  return (
    <>
      <Button className="camera-button" data-tone={tone} icon={icon} onClick={() => setOpened(true)}>
        {tone === "none" && stationToken ? say("cameras.add") : title}
      </Button>
      {opened && <CameraDialog close={() => setOpened(false)} />}
    </>
  );
}
