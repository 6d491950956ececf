// Takes one server's figures. Every server goes through exactly these steps.
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "./server.mjs";
import { Table } from "./table.mjs";

/**
 * @typedef {object} Driver What each folder's driver.mjs exports.
 * @property {(program: string) => string} version
 * @property {(program: string, folder: string) => string[]} command Starts a server that prints its URL.
 * @property {(url: string, listener: import("./table.mjs").Listener) => Promise<import("./table.mjs").Seat[]>} open
 *   Creates a table and connects its four seats.
 *
 * @typedef {{movesPerSecond: number, kbPerTable: number, bytesPerMove: number, replaced: number}} Figures
 */

export const warmUpMoves = 50;
const limitSeconds = 300;

/** Counts bytes at the TCP sockets, below whichever client library opens them. */
function watchTraffic() {
  /** @type {import("node:net").Socket[]} */
  const sockets = [];
  /** @param {{socket: import("node:net").Socket}} message */
  const note = ({ socket }) => sockets.push(socket);
  subscribe("net.client.socket", note);
  return {
    bytes: () => sockets.reduce((sum, socket) => sum + socket.bytesRead, 0),
    stop: () => unsubscribe("net.client.socket", note),
  };
}

/**
 * @param {Driver} driver @param {string} program @param {number} tableCount @param {number} moves
 * @returns {Promise<Figures>}
 */
export async function measure(driver, program, tableCount, moves) {
  const server = new Server((folder) => driver.command(program, folder));
  const traffic = watchTraffic();
  /** @type {Table[]} */
  const tables = [];
  const totals = () => ({
    seconds: server.cpuSeconds(),
    bytes: traffic.bytes(),
    replaced: tables.reduce((sum, table) => sum + table.replaced, 0),
  });

  async function load() {
    const url = await server.url;
    const emptyKb = server.residentKb();
    while (tables.length < tableCount) {
      const table = new Table((listener) => driver.open(url, listener));
      tables.push(table);
      await table.open();
    }
    await Promise.all(tables.map((table) => table.play(warmUpMoves)));
    const before = totals();
    await Promise.all(tables.map((table) => table.play(moves)));
    const after = totals();
    if (after.seconds === before.seconds) throw new Error("The run was too short to time. Add moves.");
    return {
      movesPerSecond: (tableCount * moves) / (after.seconds - before.seconds),
      kbPerTable: (server.residentKb() - emptyKb) / tableCount,
      bytesPerMove: (after.bytes - before.bytes) / (tableCount * moves),
      replaced: after.replaced - before.replaced,
    };
  }

  const timeLimit = sleep(limitSeconds * 1000, null, { ref: false }).then(() => {
    throw new Error(`A server took over ${limitSeconds} s. Try fewer tables or moves.`);
  });
  try {
    return await Promise.race([load(), server.failure, timeLimit]);
  } finally {
    traffic.stop();
    for (const table of tables) table.close();
    await server.stop();
  }
}
