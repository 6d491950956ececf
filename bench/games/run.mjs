// Times games written in DHG through the command line and over HTTP. Takes the program's path.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { writeTenfold } from "./tenfold.mjs";

const LEAST_EIGHTS_MOVES_A_SECOND = 200_000;

const program = realpathSync(process.argv[2]);
const bundled = join(dirname(program), "../share/feltwork/games");
const scratch = mkdtempSync(join(tmpdir(), "feltwork-"));
const games = {
  eights: join(bundled, "eights"),
  courtiers: join(bundled, "courtiers"),
  tenfold: join(scratch, "games/tenfold"),
};

const RUNAWAYS = {
  loop: "(WHILE TRUE (UPDATE+ GAME n 1))",
  recursion: "(DEEPER)",
  doubling: "(LET S x) (WHILE TRUE (SET S [CAT S S]))",
};

function writeRunaway(folder) {
  const moves = Object.entries(RUNAWAYS).map(([verb, code]) => `<move verb="${verb}" do="${code}"/>`);
  mkdirSync(folder);
  writeFileSync(
    join(folder, "game.xml"),
    `<game id="runaway" name="Runaway" seats="1"><DEEPER action="(DEEPER)"/>
    <flow name="f"><prompt id="p">${moves.join("")}</prompt></flow></game>`,
  );
}

async function medianMs(times, task) {
  const taken = [];
  for (let round = 0; round < times; round++) {
    const start = performance.now();
    await task();
    taken.push(performance.now() - start);
  }
  return Number(taken.sort((a, b) => a - b)[Math.floor(times / 2)].toFixed(2));
}

function movesASecond(folder, bots) {
  const flags = ["--threads", "1", "--seats", "4", "--matches", "10000", "--bots", bots, "--json"];
  const { moves, seconds } = JSON.parse(execFileSync(program, ["simulate", folder, ...flags]));
  return Math.round(moves / seconds / 1000) * 1000;
}

async function startHost() {
  const where = [
    "--bind",
    "127.0.0.1",
    "--port",
    "0",
    "--data",
    join(scratch, "data"),
    "--games",
    join(scratch, "games"),
  ];
  const host = spawn(program, ["serve", ...where], { stdio: ["ignore", "pipe", "ignore"] });
  const url = String(await once(host.stdout, "data")).match(/http:\S+/)[0];
  const ask = async (path, body, token = "") => {
    const request = {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      headers: { Authorization: `Bearer ${token}` },
    };
    return (await fetch(`${url}/api/${path}`, request)).json();
  };
  return { host, ask };
}

// A started table with a person in every seat, and a way to find the next move at it.
async function openTable(ask, game, seats) {
  const { code, token } = await ask("tables", { game, seats });
  const tokens = [];
  while (tokens.length < seats)
    tokens.push((await ask(`tables/${code}/seats`, { name: `P${tokens.length}` })).token);
  await ask(`tables/${code}/start`, {}, token);
  let count = 0;
  return async (choose) => {
    for (const own of tokens) {
      const { actions } = await ask(`tables/${code}/view`, undefined, own);
      if (actions.length > 0)
        return () => ask(`tables/${code}/actions`, { id: String(count++), action: choose(actions) }, own);
    }
  };
}

async function moveMs(ask, game) {
  const taken = [];
  while (taken.length < 300) {
    const nextMove = await openTable(ask, game, 4);
    const choose = (actions) => actions[taken.length % actions.length];
    for (let move = await nextMove(choose); move && taken.length < 300; move = await nextMove(choose)) {
      taken.push(await medianMs(1, move));
    }
  }
  return taken.sort((a, b) => a - b)[taken.length / 2];
}

async function timeGame(ask, id, folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".xml"));
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
  const { moves } = await ask("studio/practice", { files, seats: 4, moves: [], bots: [0, 1, 2, 3] });
  return {
    lines: Object.values(files).join("").split("\n").length - 1,
    "moves/s, random": movesASecond(folder, "random"),
    "moves/s, easy": movesASecond(folder, "easy"),
    "lint, ms": await medianMs(5, () => execFileSync(program, ["lint", folder])),
    "HTTP move, ms": await moveMs(ask, id),
    "studio lint, ms": await medianMs(51, () => ask("studio/lint", { files })),
    "practice, ms": await medianMs(51, () => ask("studio/practice", { files, seats: 4, moves })),
    "1,000 matches, ms": await medianMs(3, () => ask("studio/trial", { files, seats: 4 })),
  };
}

writeTenfold(games.courtiers, games.tenfold);
writeRunaway(join(scratch, "games/runaway"));
const { host, ask } = await startHost();
try {
  const figures = {};
  for (const [id, folder] of Object.entries(games)) figures[id] = await timeGame(ask, id, folder);
  console.table(figures);
  const nextMove = await openTable(ask, "runaway", 1);
  for (const verb of Object.keys(RUNAWAYS)) {
    const move = await nextMove((actions) => actions.find((action) => action.verb === verb));
    console.log(`An endless ${verb} is refused in ${await medianMs(11, move)} ms: ${(await move()).message}`);
  }
  if (figures.eights["moves/s, easy"] < LEAST_EIGHTS_MOVES_A_SECOND) {
    console.log(`Eights is below its target of ${LEAST_EIGHTS_MOVES_A_SECOND} moves a second.`);
    process.exitCode = 1;
  }
} finally {
  host.kill();
  await once(host, "exit");
  rmSync(scratch, { recursive: true });
}
