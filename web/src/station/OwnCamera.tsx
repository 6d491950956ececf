import { useEffect } from "react";
import { ownCamera, showCamera, stopCamera } from "../device/camera";
import { useStore } from "../device/store";
import { SecureForm } from "../panels/Views";
import { receivingSeat } from "../real/offers";
import { say } from "../real/texts";
import { useTableToken } from "../real/useTableToken";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { canBeWatched } from "../world/surface";
import { Scanner } from "./Scanner";
import { Station } from "./Station";

/** The camera of a device that is also a seat or a screen. Its views lie over that page. */
export default function OwnCamera() {
  const { view, words } = useTable();
  const { shown } = useStore(ownCamera);
  const tokens = useTableToken();
  const token = shown === "scan" ? tokens.token : tokens.stationToken;
  const watchable = canBeWatched(view);
  const scanned = shown === "scan" && receivingSeat(view) === undefined;

  useEffect(() => {
    if (!watchable) stopCamera();
    else if (scanned) showCamera();
  }, [watchable, scanned]);

  if (!token || !watchable || scanned) return null;
  if (!isSecureContext) {
    return (
      <Dialog title={words.client.say("secure.title")} onClose={stopCamera}>
        <SecureForm opens={shown} cancel={stopCamera} />
      </Dialog>
    );
  }
  if (shown === "scan") {
    return (
      <Scanner token={token}>
        <Button look="quiet" onClick={() => showCamera()}>
          {say("back_to_table")}
        </Button>
      </Scanner>
    );
  }
  return (
    <Station token={token} stowed={!shown}>
      <div className="station-buttons">
        <Button onClick={stopCamera}>{say("station.stop")}</Button>
        <Button look="primary" onClick={() => showCamera()}>
          {say("back_to_table")}
        </Button>
      </div>
    </Station>
  );
}
