// The owner's choice of the screen that shows the camera's picture.
import { MonitorOff, MonitorPlay, QrCode } from "lucide-react";
import { useState } from "react";
import { addKeys, useKeys } from "../device/keys";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { Form } from "../ui/Form";
import { hasPictureScreen } from "../world/surface";
import { Pass } from "./Pass";
import { pictureToken } from "./passes";
import { say } from "./texts";
import { useTableToken } from "./useTableToken";

/** Nothing, for anyone but the owner. */
export function StopPicture() {
  const { code, view } = useTable();
  const { owner } = useKeys(code);
  const { send } = useTableToken();
  if (!owner || !hasPictureScreen(view)) return null;
  return (
    <Button icon={MonitorOff} onClick={() => send({ command: "hide_picture" }, owner)}>
      {say("picture.stop")}
    </Button>
  );
}

export function PictureChoice({ close }: { close(): void }) {
  const { code } = useTable();
  const [passed, setPassed] = useState<string>();

  async function showHere() {
    addKeys(code, { picture: await pictureToken(code) });
    close();
  }

  if (passed) {
    return (
      <Pass page="screen" picture={passed}>
        <p>{say("pass.picture")}</p>
      </Pass>
    );
  }
  return (
    <>
      <p>{say("picture.help")}</p>
      <Form submit={showHere}>
        <Button type="submit" icon={MonitorPlay}>
          {say("picture.here")}
        </Button>
      </Form>
      <Form submit={() => pictureToken(code).then(setPassed)}>
        <Button type="submit" icon={QrCode}>
          {say("picture.elsewhere")}
        </Button>
      </Form>
      <StopPicture />
    </>
  );
}
