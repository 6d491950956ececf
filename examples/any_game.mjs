#!/usr/bin/env node
// Takes a seat at any game and makes random moves. Usage: node any_game.mjs URL CODE [NAME]
import { randomInt, randomUUID } from "node:crypto";

const [url, code, name = "Dice"] = process.argv.slice(2);
if (!code) {
  console.error("Usage: node any_game.mjs URL CODE [NAME]");
  process.exit(2);
}

async function call(path, token, body) {
  const response = await fetch(new URL(`/api/tables/${code}/${path}`, url), {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  // A seat's request is refused with 409 if the table has moved on meanwhile, and the next view says how.
  if (!response.ok && !(token && response.status === 409)) throw new Error(answer.message);
  return answer;
}

const { seat, token } = await call("seats", undefined, { name });
// At a table with real cards, a program has its own scanned and plays them on screen.
await call("commands", token, { command: "set_remote", seat, remote: true });
console.log(`${name} has seat ${seat}.`);

let view = await call("view", token);
while (view.status !== "over") {
  if (view.actions.length > 0) {
    // An auction between those who never pass would run to absurd bids.
    const pass = view.actions.find((action) => action.verb === "pass");
    const action = pass && randomInt(4) > 0 ? pass : view.actions[randomInt(view.actions.length)];
    await call("actions", token, { id: randomUUID(), action });
  }
  view = await call(`view?after=${view.version}`, token);
}
console.log(view.world.game.winners & (1 << seat) ? `${name} won.` : `${name} did not win.`);
