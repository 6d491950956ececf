// Makes a game ten times the size of Courtiers: ten times the cards, and ten copies of every function and of
// every flow but the first, which the turns go through in rotation.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const TIMES = 10;

export function writeTenfold(courtiers, folder) {
  cpSync(courtiers, folder, { recursive: true, dereference: true });
  const read = (name) => readFileSync(join(courtiers, name), "utf8");
  const main = read("game.xml");
  const rules = main.slice(main.indexOf("<HOLDS"), main.indexOf("<trigger"));
  const turn = main.slice(main.indexOf('<flow name="turn"'), main.indexOf("</game>"));
  const included = ["bot.xml", "claims.xml", "real.xml"].map((name) =>
    read(name).replace(/<\?xml.*|<\/?rules>/g, ""),
  );
  const original = [rules, turn, ...included].join("\n");
  const functions = [...original.matchAll(/<([A-Z_]+) /g)].map(([, name]) => name);
  const copies = Array.from({ length: TIMES - 1 }, (_, index) => index + 1);
  const copyOf = (number) =>
    original
      .replace(new RegExp(`\\b(${functions.join("|")})\\b`, "g"), `$1_${number}`)
      .replace(/(<flow name|\bflow)="(\w+)"/g, `$1="$2_${number}"`);
  const rotation = copies.map(
    (number) => `<action id="on_${number}" do="(GIVE_TURN (NEXT TURN))"/>
    <subflow id="turn_${number}" flow="turn_${number}"/>`,
  );
  const tenfold = main
    .replace('id="courtiers"', 'id="tenfold"')
    .replaceAll('count="3"', `count="${3 * TIMES}"`)
    .replace('<action id="pass_on"', `${rotation.join("\n")}\n<action id="pass_on"`)
    .replace("</game>", () => `${copies.map(copyOf).join("\n")}</game>`);
  writeFileSync(join(folder, "game.xml"), tenfold);
}
