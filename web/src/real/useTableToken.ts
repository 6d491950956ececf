// Speaking for the real table. Any of this browser's tokens will do, even on a page that connects with none,
// but for that of a seat that plays from elsewhere.
import { anyToken, useKeys } from "../device/keys";
import { ask, askJson, type Command, tablePath } from "../host/http";
import { useTable } from "../table/context";
import { useComplaint } from "../ui/toasts";
import { useLoaded } from "../ui/useLoaded";
import { seatsOf } from "../world/people";
import type { SentView } from "../world/view";

interface TableToken {
  /** Missing on a device that only watches. */
  token?: string;
  /** One that may also watch the table, teach it markers and invite other devices. */
  stationToken?: string;
  /** Sends a command, says why if it is refused, and gives whether it was taken. */
  send(command: Command, as?: string): Promise<boolean>;
}

/** Those of these seats' tokens whose holders are at the table. Only the host knows which seat a token has. */
function usePresent(tokens: string[]): string[] {
  const { code, view } = useTable();
  const remote = seatsOf(view).flatMap(({ seat, remote }) => (remote ? seat : []));
  const doubted = remote.length > 0 ? tokens : [];
  const seatOf = async (token: string) => (await askJson<SentView>(tablePath(code, "view"), { token })).seat;
  const seats = useLoaded(`${doubted} ${remote}`, () => Promise.all(doubted.map(seatOf))).value;
  if (doubted.length === 0) return tokens;
  return tokens.filter((_, index) => typeof seats?.[index] === "number" && !remote.includes(seats[index]));
}

export function useTableToken(): TableToken {
  const { code } = useTable();
  const complain = useComplaint();
  const keys = useKeys(code);
  const token = anyToken({ ...keys, seats: usePresent(keys.seats) });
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
