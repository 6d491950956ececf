// Plays Pilotta at a Feltwork host, through the API of docs/api.md.
import { execFileSync } from "node:child_process";
import WebSocket from "ws";
import { post } from "../post.mjs";

/** @typedef {{verb: string, points?: number}} Action */

const lowestBid = 80;

/** @param {string} program */
export const version = (program) =>
  execFileSync(program, ["--version"], { encoding: "utf8", timeout: 10_000 }).trim().split(" ").at(-1);

/** @param {string} program @param {string} folder */
export function command(program, folder) {
  return [program, "serve", "--bind", "127.0.0.1", "--port", "0", "--data", folder];
}

/** Opens the bidding as low as it can, otherwise passes, otherwise takes the first offer. @param {Action[]} actions */
function choose(actions) {
  return (
    actions.find(({ verb, points }) => verb === "bid" && points === lowestBid) ??
    actions.find(({ verb }) => verb === "pass") ??
    actions[0]
  );
}

/**
 * @param {string} table @param {string} token @param {import("../table.mjs").Listener} listener
 * @returns {import("../table.mjs").Seat}
 */
function connect(table, token, { changed, failed }) {
  const socket = new WebSocket(`${table.replace("http", "ws")}/socket`, { perMessageDeflate: false });
  const view = { version: -1, status: "", actions: /** @type {Action[]} */ ([]) };
  socket.on("open", () => socket.send(JSON.stringify({ type: "hello", token })));
  socket.on("error", failed);
  socket.on("close", () => failed(new Error("Feltwork closed a socket.")));
  socket.on("message", (data) => {
    const message = JSON.parse(String(data));
    if (message.type === "refused") return failed(new Error(`Feltwork refused a move: ${message.message}`));
    if (message.type === "done") return;
    view.version = message.version;
    view.status = message.status ?? view.status;
    view.actions = message.actions ?? view.actions;
    changed();
  });
  return {
    version: () => view.version,
    onTurn: () => view.actions.length > 0,
    over: () => view.status === "over",
    move: () =>
      socket.send(JSON.stringify({ type: "action", id: String(view.version), action: choose(view.actions) })),
    close: () => socket.terminate(),
  };
}

/** @type {import("../measure.mjs").Driver["open"]} */
export async function open(url, listener) {
  const owner = await post(`${url}/api/tables`, { game: "pilotta", seats: 4, options: { target: 401 } });
  const table = `${url}/api/tables/${owner.code}`;
  const players = await Promise.all(["A", "B", "C", "D"].map((name) => post(`${table}/seats`, { name })));
  await post(`${table}/start`, {}, owner.token);
  return players.map(({ token }) => connect(table, token, listener));
}
