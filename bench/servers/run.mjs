// Puts Feltwork and its peers under the same load, one after another, and prints one table.
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { parseArgs } from "node:util";
import { measure, warmUpMoves } from "./measure.mjs";
import { report } from "./report.mjs";

const usage = "Usage: node bench/servers/run.mjs PROGRAM [--tables 200] [--moves 200]";
const contenders = [
  { folder: "feltwork", name: "Feltwork", oldestNode: 18 },
  { folder: "colyseus", name: "Colyseus", oldestNode: 22 },
  { folder: "boardgame", name: "boardgame.io", oldestNode: 18 },
];

/** @param {string} option @param {string} text @param {number} most */
function count(option, text, most) {
  if (!/^[1-9]\d*$/.test(text) || Number(text) > most) {
    throw new Error(`${option} takes a whole number from 1 to ${most}.`);
  }
  return Number(text);
}

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { tables: { type: "string", default: "200" }, moves: { type: "string", default: "200" } },
  });
  if (positionals.length !== 1) throw new Error(usage);
  return {
    program: positionals[0],
    // Feltwork lets one address create 1,000 tables at once, replacements included.
    tables: count("--tables", values.tables, 800),
    moves: count("--moves", values.moves, 2000),
  };
}

async function main() {
  const { program, tables, moves } = readArguments();
  if (!existsSync(new URL("node_modules", import.meta.url))) {
    throw new Error("Install the peers first: npm ci --ignore-scripts --prefix bench/servers");
  }
  console.log(
    `${tables} tables of four sockets, ${moves} moves each after ${warmUpMoves} to warm up; Node ${process.version}`,
  );
  const rows = [];
  for (const { folder, name, oldestNode } of contenders) {
    if (Number.parseInt(process.versions.node, 10) < oldestNode) {
      console.log(`Skipping ${name}: it needs Node ${oldestNode} or later.`);
      continue;
    }
    /** @type {import("./measure.mjs").Driver} */
    const driver = await import(`./${folder}/driver.mjs`);
    const label = `${name} ${driver.version(program)}`;
    rows.push({ label, ...(await measure(driver, program, tables, moves)) });
  }
  console.log(report(rows));
}

// Always leave through process.exit, whose handlers end the server and remove its folder.
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
main().then(
  () => process.exit(0),
  (error) => {
    console.error(`bench/servers: ${error.message}`);
    process.exit(1);
  },
);
