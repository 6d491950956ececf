// Plays the trick game at Colyseus, through its own client.
import { Client } from "@colyseus/sdk";
import { installedVersion, serveCommand } from "../peer.mjs";
import { firstPlayable, seats } from "../trick.mjs";

export const version = () => installedVersion("@colyseus/core");
export const command = () => serveCommand(import.meta.url);

/**
 * @param {import("@colyseus/sdk").Room} room @param {number} seat
 * @param {import("../table.mjs").Listener} listener
 * @returns {import("../table.mjs").Seat}
 */
function follow(room, seat, { changed, failed }) {
  room.reconnection.enabled = false;
  room.onStateChange(() => {
    if (room.state.hands?.size > 1) failed(new Error("Colyseus showed another seat's hand."));
    changed();
  });
  room.onError((_, message) => failed(new Error(`Colyseus refused a move: ${message}`)));
  room.onLeave(() => failed(new Error("Colyseus closed a socket.")));
  return {
    version: () => room.state?.played ?? -1,
    onTurn: () => room.state.turn === seat,
    move: () => room.send(0, firstPlayable(room.state, room.state.hands.get(String(seat)).cards)),
    close: () => room.connection.close(),
  };
}

/** @type {import("../measure.mjs").Driver["open"]} */
export async function open(url, listener) {
  const client = new Client(url);
  const first = await client.create("trick");
  const joined = [follow(first, 0, listener)];
  for (const seat of seats.slice(1)) joined.push(follow(await client.joinById(first.roomId), seat, listener));
  return joined;
}
