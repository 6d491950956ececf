// Opening a table from the home page.
import { addKeys, hostKey } from "../device/keys";
import type { Gathering } from "../device/matches";
import { settings } from "../device/settings";
import { createTable, type Game, startTable, type TableSetup, takeSeat } from "../host/http";
import { navigate } from "../routes";
import type { Texts } from "../texts/texts";

const USUAL_SEATS = 4;

/** What the pages ask for. The host's own defaults are for scripts, which want bots that take no time. */
export const USUAL_RULES = { pace: "normal", timer: 0, level: "strong", hints: false } as const;

export function usualSetup(game: Game): TableSetup {
  const seats = Math.min(Math.max(USUAL_SEATS, game.seats.min), game.seats.max);
  return { game: game.id, seats, options: {}, ...USUAL_RULES };
}

interface Opening {
  start?: boolean;
  /** Runs before the start. */
  prepare?(code: string, owner: string): Promise<void>;
  /** The table takes this page's place in the history. */
  replace?: boolean;
}

/** Creates the table, seats this device's players at it, and goes there. */
export async function openTable(
  { setup, sitting }: Gathering,
  { start, prepare, replace }: Opening = {},
): Promise<void> {
  const { code, token: owner } = await createTable(setup, hostKey.get().trim());
  addKeys(code, { owner });
  for (const name of sitting) addKeys(code, { seats: [(await takeSeat(code, name)).token] });
  await prepare?.(code, owner);
  if (start) await startTable(code, owner);
  navigate(`/t/${code}`, { replace });
}

export const ownName = ({ say }: Texts) => settings.get().name || say("create.guest");

/** With nothing asked, and every other seat left for whoever comes later. */
export function playAtOnce(game: Game, texts: Texts, opening?: Opening): Promise<void> {
  const setup = { ...usualSetup(game), seats: game.seats.max };
  return openTable({ setup, sitting: [ownName(texts)] }, { ...opening, start: true });
}
