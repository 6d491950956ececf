// The example agents, as programs, against the real host.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Host, type OpenedTable } from "../fixtures/host";

const ANY_GAME = [process.execPath, "../examples/any_game.mjs"];
const TALKER = ["python3", "../examples/sueca_talker.py"];

let host: Host;
const running: ChildProcess[] = [];

beforeAll(async () => {
  host = await Host.start();
});
afterAll(async () => {
  for (const agent of running) agent.kill();
  await host.stop();
});

/** Always takes the last move that is offered. */
async function playByHand(table: OpenedTable, token: string): Promise<void> {
  let view = await host.view(table, token);
  while (view.status !== "over") {
    const action = view.actions.at(-1);
    if (action) await host.act(table, token, action);
    view = await host.call(`tables/${table.code}/view?after=${view.version}`, token);
  }
}

/** People sit first, then the agents in order, and bots take what is left. Gives the match's events. */
async function playMatch(game: string, agents: string[][], people = 0) {
  const table = await host.openTable({ game });
  const tokens = await Promise.all(Array.from({ length: people }, () => host.seat(table, "Ana")));
  const exits = [];
  for (const [program, script] of agents) {
    const agent = spawn(program, [script, `http://127.0.0.1:${host.port}`, table.code], {
      stdio: ["ignore", "pipe", "inherit"],
      env: { ...process.env, no_proxy: "127.0.0.1" },
    });
    running.push(agent);
    exits.push(once(agent, "exit").then(([status]) => expect(status, script).toBe(0)));
    await Promise.race([once(agent.stdout, "data"), exits.at(-1)]);
  }
  await host.begin(table);
  await Promise.all([...exits, ...tokens.map((token) => playByHand(table, token))]);
  const { events } = await host.call<{ events: { kind: string; seat?: number; text?: string }[] }>(
    `tables/${table.code}/events`,
  );
  const of = (kind: string) => events.filter((event) => event.kind === kind);
  expect(of("over")).toHaveLength(1);
  expect([...of("stood_in"), ...of("timed_out")]).toEqual([]);
  return of;
}

test.each(["sueca", "pilotta", "courtiers", "eights"])(
  "the JavaScript agent plays %s to the end",
  async (game) => {
    const of = await playMatch(game, [ANY_GAME]);
    expect(of("next_player").map((event) => event.seat)).toContain(0);
  },
);

test("four agents play Sueca, and two of them talk", async () => {
  const of = await playMatch("sueca", [TALKER, ANY_GAME, TALKER, ANY_GAME]);
  expect(of("joined")).toHaveLength(4);
  expect(new Set(of("chat").map((event) => event.seat))).toEqual(new Set([0, 2]));
  expect(of("chat")[0].text).toBe("Good luck, everyone.");
});

test.each([
  ["a person, two agents and a bot", [TALKER, ANY_GAME], 1, 3],
  ["four people", [], 4, 4],
])("%s play Sueca", async (_name, agents, people, joined) => {
  const of = await playMatch("sueca", agents, people);
  expect(of("joined")).toHaveLength(joined);
  expect(of("played")).toHaveLength(40 * of("deal_scored").length);
});
