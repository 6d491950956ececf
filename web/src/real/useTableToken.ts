// Speaking for the real table. Any of this browser's tokens will do, even on a page that connects with none.
import { anyToken, useKeys } from "../device/keys";
import { ask, type Command, tablePath } from "../host/http";
import { useTable } from "../table/context";
import { useComplaint } from "../ui/toasts";

interface TableToken {
  /** Missing on a device that only watches. */
  token?: string;
  /** One that may also watch the table, teach it markers and invite other devices. */
  stationToken?: string;
  /** Sends a command, says why if it is refused, and gives whether it was taken. */
  send(command: Command, as?: string): Promise<boolean>;
}

export function useTableToken(): TableToken {
  const { code } = useTable();
  const complain = useComplaint();
  const keys = useKeys(code);
  const token = anyToken(keys);
  const stationToken = keys.owner ?? keys.station;

  async function send(command: Command, as = token): Promise<boolean> {
    try {
      await ask(tablePath(code, "commands"), { token: as, body: command });
      return true;
    } catch (error) {
      complain(error);
      return false;
    }
  }

  return { token, stationToken, send };
}
