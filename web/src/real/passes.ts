// Letting other devices film or tap for a table, with a token that sees no cards.
import { addKeys, dropToken, keysFor } from "../device/keys";
import { ask, askJson, tablePath } from "../host/http";
import { addressForDevice } from "../host/tickets";
import type { TablePage } from "../routes";

/** The owner's device asks for one token, and hands the same to every camera and screen. */
async function stationToken(code: string): Promise<string> {
  const { owner, station } = keysFor(code);
  if (station) return station;
  const { token } = await askJson<{ token: string }>(tablePath(code, "stations"), { token: owner, body: {} });
  addKeys(code, { station: token });
  return token;
}

/** An address that opens this page of the table, once, with that token. */
export async function issuePass(code: string, page: TablePage): Promise<string> {
  return addressForDevice(code, { seats: [], station: await stationToken(code) }, page);
}

export async function revokePasses(code: string): Promise<void> {
  const { owner, station } = keysFor(code);
  await ask(tablePath(code, "commands"), { token: owner, body: { command: "drop_stations" } });
  if (station) dropToken(code, station);
}
