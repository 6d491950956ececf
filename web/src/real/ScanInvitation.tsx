import { ScanLine } from "lucide-react";
import { showCamera } from "../device/camera";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { Pass } from "./Pass";
import { ScanButtons } from "./ScanButtons";
import { say } from "./texts";
import { useTableToken } from "./useTableToken";

/** While a hand waits to be scanned: a QR code for any phone, and a button for this device's own camera. */
export function ScanInvitation() {
  const { view, held, words } = useTable();
  const { token, stationToken } = useTableToken();
  if (!token) return null;
  // The new deal follows a misdeal at once, and clears the table's news of it.
  const ending = view.story?.findLast(
    ({ event }) => event.kind === "misdeal" || event.kind === "received",
  )?.event;
  return (
    <div className="paper scan-invitation">
      {ending?.kind === "misdeal" && <strong className="centred">{words.event(ending)}</strong>}
      {stationToken && (
        <div className="scan-pass">
          <Pass page="scan">
            <p className="centred">{say("scan.pass")}</p>
          </Pass>
        </div>
      )}
      <Button look={held.length > 0 ? "primary" : "plain"} icon={ScanLine} onClick={() => showCamera("scan")}>
        {say("scan.here")}
      </Button>
      <ScanButtons />
    </div>
  );
}
