// Plays the trick game at boardgame.io. It sends what the official client sends, without running
// a Redux store for each seat on the cores that the server needs.
import { io } from "socket.io-client";
import { installedVersion, serveCommand } from "../peer.mjs";
import { post } from "../post.mjs";
import { firstPlayable, seats } from "../trick.mjs";

export const version = () => installedVersion("boardgame.io");
export const command = () => serveCommand(import.meta.url);

/**
 * @param {string} url @param {string} matchID @param {{playerID: string, playerCredentials: string}} player
 * @param {import("../table.mjs").Listener} listener
 * @returns {import("../table.mjs").Seat}
 */
function connect(url, matchID, { playerID, playerCredentials: credentials }, { changed, failed }) {
  const socket = io(`${url}/trick`, { transports: ["websocket"], forceNew: true, reconnection: false });
  /** @type {{_stateID: number, G: import("../trick.mjs").Board & {hand: number}}} */
  let state;
  /** @param {typeof state} next */
  const take = (next) => {
    if (next._stateID === state?._stateID) failed(new Error("boardgame.io refused a move."));
    state = next;
    changed();
  };
  socket.on("connect", () => socket.emit("sync", matchID, playerID, credentials, seats.length));
  socket.on("sync", (_, info) => take(info.state));
  socket.on("update", (_, next) => take(next));
  socket.on("connect_error", failed);
  socket.on("disconnect", (reason) => failed(new Error(`boardgame.io closed a socket: ${reason}`)));
  return {
    version: () => state?._stateID ?? -1,
    onTurn: () => state.G.turn === Number(playerID),
    move() {
      const payload = { type: "play", args: [firstPlayable(state.G, state.G.hand)], playerID, credentials };
      socket.emit("update", { type: "MAKE_MOVE", payload }, state._stateID, matchID, playerID);
    },
    close: () => socket.disconnect(),
  };
}

/** @type {import("../measure.mjs").Driver["open"]} */
export async function open(url, listener) {
  const { matchID } = await post(`${url}/games/trick/create`, { numPlayers: seats.length });
  const players = [];
  for (const seat of seats) {
    const body = { playerID: String(seat), playerName: `Seat ${seat}` };
    players.push(await post(`${url}/games/trick/${matchID}/join`, body));
  }
  return players.map((player) => connect(url, matchID, player, listener));
}
