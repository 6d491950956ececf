// Opening a table from the home page.
import { addKeys, hostKey } from "../device/keys";
import type { Gathering } from "../device/matches";
import { createTable, type Game, startTable, type TableSetup, takeSeat } from "../host/http";
import { navigate } from "../routes";

const USUAL_SEATS = 4;

export function usualSetup(game: Game): TableSetup {
  const seats = Math.min(Math.max(USUAL_SEATS, game.seats.min), game.seats.max);
  return { game: game.id, seats, options: {}, pace: "normal", timer: 0 };
}

/** Creates the table, seats this device's players at it, and goes there. */
export async function openTable({ setup, sitting }: Gathering, { start = false } = {}): Promise<void> {
  const { code, token: owner } = await createTable(setup, hostKey.get().trim());
  addKeys(code, { owner });
  for (const name of sitting) addKeys(code, { seats: [(await takeSeat(code, name)).token] });
  if (start) await startTable(code, owner);
  navigate(`/t/${code}`);
}
