import { Video } from "lucide-react";
import { useEffect, useState } from "react";
import { IconButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/toasts";
import { StopPicture } from "./PictureChoice";
import { say } from "./texts";

/** A scan interrupts the picture at every deal, which is not worth saying each time. */
let announced = false;

/** For as long as the camera's picture is on a screen, everyone has this in sight. */
export default function PictureNotice() {
  const [opened, setOpened] = useState(false);
  useEffect(() => {
    if (!announced) toast(say("picture.shown"));
    announced = true;
  }, []);
  return (
    <>
      <IconButton icon={Video} label={say("picture.shown")} marked onClick={() => setOpened(true)} />
      {opened && (
        <Dialog title={say("picture.shown")} onClose={() => setOpened(false)}>
          <p>{say("picture.shown.help")}</p>
          <StopPicture />
        </Dialog>
      )}
    </>
  );
}
