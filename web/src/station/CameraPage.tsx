import type { CameraTask } from "../device/camera";
import { NO_KEYS } from "../device/keys";
import { SecureForm } from "../panels/Views";
import { say } from "../real/texts";
import { useTableToken } from "../real/useTableToken";
import { navigate } from "../routes";
import { TableFrame } from "../table/TableFrame";
import { CardPage, DeadEnd } from "../ui/CardPage";
import { Scanner } from "./Scanner";
import { Station } from "./Station";

function Camera({ task }: { task: CameraTask }) {
  const tokens = useTableToken();
  const token = task === "scan" ? tokens.token : tokens.stationToken;
  if (!token) return <DeadEnd reason={say("station.no_pass")} />;
  if (!isSecureContext) {
    return (
      <CardPage>
        <SecureForm cancel={() => navigate("/")} />
      </CardPage>
    );
  }
  return task === "scan" ? <Scanner token={token} /> : <Station token={token} />;
}

/** A device that does nothing but film. It sees the table as a spectator does. */
export default function CameraPage({ code, task }: { code: string; task: CameraTask }) {
  return (
    <TableFrame code={code} keys={NO_KEYS}>
      <Camera task={task} />
    </TableFrame>
  );
}
