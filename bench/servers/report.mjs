// Lays the figures out as one table.

/** @typedef {import("./measure.mjs").Figures & {label: string}} Row */

const columns = /** @type {const} */ ([
  ["movesPerSecond", "moves a CPU second"],
  ["kbPerTable", "resident KB a table"],
  ["bytesPerMove", "bytes a move, all seats"],
]);

/** @param {Row[]} rows Feltwork's comes first. */
export function report(rows) {
  const [ours] = rows;
  /** @param {string} label @param {string[]} cells */
  const line = (label, cells) => label.padEnd(22) + cells.map((cell) => cell.padStart(26)).join("");
  /** @param {Row} row */
  const cells = (row) =>
    columns.map(([key]) => `${row[key].toFixed(0)} ${`(${(row[key] / ours[key]).toFixed(2)}x)`.padStart(8)}`);
  const headings = columns.map(([, heading]) => heading);
  return [
    line("", headings),
    ...rows.map((row) => line(row.label, cells(row))),
    "In brackets: the ratio to Feltwork. Feltwork plays Pilotta and journals each move; the peers play",
    `a bare trick game and store nothing. Matches that ended and were replaced while timing: ${ours.replaced}.`,
  ].join("\n");
}
