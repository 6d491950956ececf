import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { unpack } from "../../src/studio/draft/archive";
import type { Folder } from "../../src/studio/draft/folder";
import { findAll } from "../../src/world/tree";
import { button, dock, hand } from "../fixtures/player";
import { Room } from "../fixtures/room";
import {
  copyOf,
  drag,
  hostKeyOf,
  importFile,
  inspector,
  LAPTOP,
  node,
  openStudio,
  openTab,
  race,
  rewrite,
  save,
  savedFolder,
  settled,
  studioWith,
} from "../fixtures/studio";

const room = new Room();

const scoresOn = (page: Page) => page.locator(".scoreboard strong").allTextContents();
const moveCount = (page: Page) => page.getByRole("region", { name: "Time" }).locator("output").textContent();

async function exported(page: Page): Promise<{ zip: Buffer; folder?: Folder }> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export as one file").click(),
  ]);
  const zip = readFileSync(await download.path());
  const unpacked = unpack(zip);
  return { zip, folder: "folder" in unpacked ? unpacked.folder : undefined };
}

test("a node edited and saved in the studio changes a running table once its owner accepts", async () => {
  const { host } = room;
  const studio = await studioWith(room, race("live"));
  expect(new URL(studio.url()).hash).toBe("");
  await save(studio);
  await button(studio, "Carry on editing").click();

  const table = await host.openTable({ game: "live" });
  const tokens = [await host.seat(table, "Ana"), await host.seat(table, "Rui")];
  await host.begin(table);
  async function step() {
    for (const token of tokens) {
      const [action] = (await host.view(table, token)).actions;
      if (action) return host.act(table, token, action);
    }
  }
  const scores = async () =>
    findAll((await host.view(table)).world.game, "player")
      .map(({ score }) => Number(score))
      .sort();
  const phone = await room.resume(table, { owner: table.owner, seats: tokens.slice(0, 1) });

  await node(studio, "advance").click();
  await rewrite(inspector(studio).getByRole("textbox", { name: "do" }), "(UPDATE+ TURN score 3)");
  await save(studio);
  await button(phone, "Use the new rules").waitFor();
  await step();
  expect(await scores()).toEqual([0, 1]);

  const { edition } = (await host.view(table)).world.table;
  await button(phone, "Use the new rules").tap();
  await expect.poll(async () => (await host.view(table)).world.table.edition).not.toBe(edition);
  await step();
  await expect.poll(async () => (await scoresOn(phone)).sort()).toEqual(["1", "3"]);
});

test("edits to the graph and the table's plan are saved with the author's comments and order", async () => {
  const page = await studioWith(room, race("tidy"));
  await node(page, "advance").click();
  await button(page, "Add a node").click();
  await page.getByRole("button", { name: /^Pause/ }).click();
  await inspector(page).getByLabel("The node’s name").fill("breathe");
  await page.keyboard.press("Enter");
  await button(page, "Show the whole flow").click();
  await drag(node(page, "pass_on").locator(".source"), node(page, "advance"));
  await node(page, "advance").click();
  await page.keyboard.press("ControlOrMeta+c");
  await page.keyboard.press("ControlOrMeta+v");
  await node(page, "advance_2").waitFor();
  await page.keyboard.press("ControlOrMeta+z");
  await node(page, "advance_2").waitFor({ state: "detached" });
  await button(page, "Show the whole flow").click();
  await drag(node(page, "win"), { dx: 40, dy: 0 });

  await openTab(page, "Table");
  await button(page.locator(".plan"), "stock").press("ArrowRight");
  await page.keyboard.press("PageUp");
  await save(page);

  const { files } = await savedFolder(room, "tidy");
  expect(files["game.xml"]).toBe(
    race("tidy")
      .replace('score 1)"/>', 'score 1)"/>\n    <pause id="breathe" timeout="1000"/>')
      .replace('next="ask"', 'next="advance"')
      .replace('x="0" y="0"', 'x="5" y="0" angle="15"'),
  );
  expect(JSON.parse(files["studio.json"] ?? "").positions).toMatchObject([{ flow: "match", node: "win" }]);
});

test("a draft outlives a reload, and goes through export and import unchanged", async () => {
  const page = await studioWith(room, race("carried"));
  await openTab(page, "Code");
  await importFile(page, "Ding Dong.WAV", Buffer.from([0, 255, 128, 10, 13]));
  await button(page, "Ding_Dong.wav").waitFor();
  const { zip, folder } = await exported(page);
  expect(folder).toEqual({
    files: { "game.xml": race("carried") },
    media: { "sounds/Ding_Dong.wav": "AP+ACg0=" },
  });

  await page.reload();
  expect((await exported(page)).folder).toEqual(folder);

  await button(page, "All drafts and games").click();
  await button(page, "Continue").waitFor();
  await importFile(page, "notes.zip", "PK, but not a zip");
  await page.getByText("That file cannot be read").waitFor();
  await importFile(page, "carried.zip", zip);
  expect((await exported(page)).folder).toEqual(folder);
  await page.goBack();
  await expect.poll(() => button(page, "Continue").count()).toBe(2);
});

test("a slip is marked with its fix, stops a save, and is mended by completion", async () => {
  const page = await studioWith(room, race("slip").replace("GIVE_TURN", "GIVE_TRUN"));
  await node(page, "pass_on").getByRole("img", { name: "Error" }).waitFor();
  await button(page, "Save").click();
  const problem = page.getByRole("dialog").getByRole("button", { name: /GIVE_TRUN/ });
  expect(await problem.textContent()).toMatch(/GIVE_TURN.*game\.xml:16$/);
  await problem.click();
  expect(await page.locator(".cm-lintRange-error").textContent()).toContain("GIVE_TRUN");

  await page.locator(".cm-content").getByText("GIVE_TRUN").dblclick();
  await page.keyboard.type("GIVE_T");
  await page.getByRole("option", { name: /^GIVE_TURN/ }).click();
  await page.getByText("No problems").waitFor();

  await page.keyboard.press("End");
  await page.keyboard.type('\n<pause id="rest" tim');
  await page.getByRole("option", { name: "timeout" }).click();
  await page.keyboard.type('5" next="');
  await page.getByRole("option", { name: "win" }).click();
  await page.keyboard.type('"/>');
  expect((await exported(page)).folder?.files["game.xml"]).toBe(
    race("slip").replace('next="ask"/>', 'next="ask"/>\n    <pause id="rest" timeout="5" next="win"/>'),
  );
});

test("the practice table plays, lights its node, goes back in time and follows an edit", async () => {
  const page = await studioWith(room, race("practice"));
  await button(dock(page), "Step").click();
  await expect.poll(() => scoresOn(page)).toEqual(["1", "1"]);
  expect(await node(page, "ask").getAttribute("aria-current")).toBe("step");

  await button(page, "One move back").click();
  await expect.poll(async () => (await scoresOn(page)).sort()).toEqual(["0", "1"]);
  await node(page, "advance").click();
  await rewrite(inspector(page).getByRole("textbox", { name: "do" }), "(UPDATE+ TURN score 2)");
  await expect.poll(async () => (await scoresOn(page)).sort()).toEqual(["0", "2"]);
  await button(page, "One move on").click();
  await expect.poll(() => scoresOn(page)).toEqual(["2", "2"]);
  await button(page, "Let bots play it out").click();
  await expect.poll(() => moveCount(page)).toBe("Move 5 of 5");
});

test("1,000 matches give win rates and lengths, and a fault opens at the practice table", async () => {
  const page = await studioWith(room, race("trial"));
  await openTab(page, "Test");
  await button(page, "Play 1,000 matches").click();
  await page.getByText("1,000 matches and 9,000 moves").waitFor();
  const rates = await page.getByRole("region", { name: "Who wins" }).locator("strong").allTextContents();
  expect(rates.reduce((sum, rate) => sum + Number.parseFloat(rate), 0)).toBeCloseTo(100);
  await page.getByText("Always 9.").waitFor();

  await openTab(page, "Flow");
  await node(page, "advance").click();
  await rewrite(
    inspector(page).getByRole("textbox", { name: "do" }),
    "(UPDATE+ TURN score [DIV 1 [SUB 1 (TURN score)]])",
  );
  await openTab(page, "Test");
  await button(page, "Play 1,000 matches").click();
  await button(page.getByRole("region", { name: "Never reached" }), "match › win").waitFor();
  await button(page, "See it at the table").click();
  await page
    .getByRole("alert")
    .getByRole("button", { name: /zero.*game\.xml:14/ })
    .waitFor();
  expect(await moveCount(page)).toBe("Move 2 of 2");
});

test("a copy of a bundled game plays, shows its secrets, asks for the key, and opens a real table", async () => {
  const page = await room.visit("/studio", LAPTOP);
  await copyOf(page, "Pilotta", "Café rules");
  await expect.poll(() => hand(page).count()).toBe(8);
  await node(page, "auction").dblclick();
  await node(page, "bid").and(page.locator('[aria-current="step"]')).waitFor();
  await openTab(page, "Tree");
  await page
    .getByRole("button", { name: /^hand zone/ })
    .nth(1)
    .click();
  expect(await page.getByText("only Seat 2").count()).toBe(8);

  await button(page, "Save").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Host’s key").fill("wrong");
  await page.keyboard.press("Enter");
  await dialog.getByText("That is not the host’s key").waitFor();
  await dialog.getByLabel("Host’s key").fill(await hostKeyOf(room));
  await page.keyboard.press("Enter");
  await button(dialog, "Open a table").click();
  await dialog
    .getByRole("img", { name: "The table’s QR code" })
    .evaluate((image: HTMLImageElement) => image.decode());
  const code = (await dialog.locator(".table-code").textContent()) ?? "";
  expect((await room.host.view({ code })).world.table.game).toBe("cafe_rules");
  const guest = await room.visit(`/t/${code}`);
  await guest.getByRole("heading", { name: "Café rules" }).waitFor();
});

test("a draft does not replace another game of the same id unasked", async () => {
  await room.host.call("studio/save", await hostKeyOf(room), {
    files: { "game.xml": race("twin") },
    media: {},
  });
  const page = await studioWith(room, race("twin").replace("score 1", "score 2"));
  await button(page, "Save").click();
  await button(page, "Save as a new game").click();
  await page.getByRole("heading", { name: "My Race is saved" }).waitFor();
  expect((await savedFolder(room, "twin")).files["game.xml"]).toBe(race("twin"));
  expect((await savedFolder(room, "twin_2")).files["game.xml"]).toContain("score 2");
});

test("a saved game is edited in place, two tabs keep one draft, and a change made elsewhere is noticed", async () => {
  const saveBehind = async (xml: string) =>
    room.host.call("studio/save", await hostKeyOf(room), { files: { "game.xml": xml }, media: {} });
  const xml = race("own").replace("Race", "Sprint");
  await saveBehind(xml.replaceAll("\n", "\r\n"));
  const page = await openStudio(room);
  await button(page.getByRole("listitem", { name: "Sprint" }), "Edit").click();
  await page.getByText("Saved on the host").waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, "Continue").click();
  await node(other, "advance").press("Enter");
  await inspector(other).getByLabel("next", { exact: true }).selectOption("win");

  await page.getByText("Draft kept in this browser").waitFor();
  await save(page);
  const edited = xml.replace('score 1)"', 'score 1)" next="win"');
  expect((await savedFolder(room, "own")).files["game.xml"]).toBe(edited);

  await saveBehind(xml);
  await button(other, "Save").click();
  await button(other, "Replace that game").click();
  await other.getByRole("heading", { name: "Sprint is saved" }).waitFor();
  expect((await savedFolder(room, "own")).files["game.xml"]).toBe(edited);
});

test("every template opens with no problem, and is dealt", async () => {
  const page = await openStudio(room);
  const templates = await room.host.call<{ name: string }[]>("studio/templates");
  expect(templates.length).toBeGreaterThan(0);
  for (const { name } of templates) {
    await page
      .getByRole("button")
      .filter({ has: page.getByRole("heading", { name, exact: true }) })
      .click();
    await button(page, "Begin").click();
    await settled(page);
    expect(await page.getByRole("region", { name: "Problems" }).textContent(), name).toBe("No problems");
    await page.locator('.react-flow__node[aria-current="step"]').waitFor();
    await page.goBack();
  }
});

test("a game begun from a template goes by the name in its code", async () => {
  const page = await openStudio(room);
  await page.getByRole("button", { name: /^Push Your Luck/ }).click();
  await button(page, "Begin").click();
  await settled(page);
  await openTab(page, "Code");
  await rewrite(
    page.locator(".cm-content").first(),
    race("renamed").replace("Race", "Dash").replace(' score="0"', ""),
  );
  await page.locator(".game-name", { hasText: "Dash" }).waitFor();
  await save(page);
  expect(JSON.parse((await savedFolder(room, "renamed")).files["texts/en.json"] ?? "")).toEqual({});
  await (await room.visit("/")).getByRole("heading", { name: "Dash" }).waitFor();
});

test("a node is added on the edge that is chosen, and the graph moves no more than it must", async () => {
  const page = await studioWith(room, race("branch"));
  await node(page, "home").click();
  await button(page, "Add a node").click();
  await page.getByText("It goes between home and win.").waitFor();
  await page.getByRole("radio", { name: "no" }).click();
  await page.getByText("It goes between home and pass_on.").waitFor();
  await page.getByRole("button", { name: /^Pause/ }).click();
  await settled(page);
  const canvas = await page.locator(".react-flow").boundingBox();
  for (const id of ["advance", "pause"])
    expect((await node(page, id).boundingBox())?.y, id).toBeGreaterThan(canvas?.y ?? Infinity);
  expect(await inspector(page).getByLabel("next", { exact: true }).inputValue()).toMatch(/^(pass_on)?$/);
  expect((await exported(page)).folder?.files["game.xml"]).toMatch(/yes="win"\/>\s+<pause id="pause"/);
});
