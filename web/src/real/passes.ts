// Letting other devices film or tap for a table, with a token that sees no cards.
import { addKeys, dropToken, keysFor } from "../device/keys";
import { ask, askJson, tablePath } from "../host/http";
import { addressForDevice } from "../host/tickets";
import type { TablePage } from "../routes";

async function admit(code: string, body: object): Promise<string> {
  const call = { token: keysFor(code).owner, body };
  return (await askJson<{ token: string }>(tablePath(code, "stations"), call)).token;
}

/** A token for the one screen that is to show the camera's picture. It ends any earlier one. */
export const pictureToken = (code: string) => admit(code, { picture: true });

/** The owner's device asks for one token, and hands the same to every camera and screen. */
async function stationToken(code: string): Promise<string> {
  const token = keysFor(code).station ?? (await admit(code, {}));
  addKeys(code, { station: token });
  return token;
}

/** An address that opens this page of the table, once, with that token or the one for the picture. */
export async function issuePass(code: string, page: TablePage, picture?: string): Promise<string> {
  const keys = picture ? { picture } : { station: await stationToken(code) };
  return addressForDevice(code, { seats: [], ...keys }, page);
}

export async function revokePasses(code: string): Promise<void> {
  const { owner, station } = keysFor(code);
  await ask(tablePath(code, "commands"), { token: owner, body: { command: "drop_stations" } });
  if (station) dropToken(code, station);
}
