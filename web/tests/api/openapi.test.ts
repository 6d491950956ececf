// Real traffic against docs/openapi.json. The last test depends on those before it.
import { afterAll, beforeAll, expect, test } from "vitest";
import { findAll } from "../../src/world/tree";
import { withFair, ZED } from "../fixtures/fair";
import { Gadget } from "../fixtures/gadget";
import { Host } from "../fixtures/host";
import { DescribedHost, DOCUMENT } from "./described";

const hostFlags = withFair();
let host: Host;
let api: DescribedHost;

beforeAll(async () => {
  host = await Host.start(...hostFlags);
  api = new DescribedHost(host);
});
afterAll(() => host.stop());

async function sitDown(setup: object) {
  const { code, token: owner } = await api.call("tables", undefined, setup);
  const table = `tables/${code}`;
  const { token } = await api.call(`${table}/seats`, undefined, { name: "Ana", seat: 0 });
  const command = (sender: string, body: object) => api.call(`${table}/commands`, sender, body);
  return { code, table, owner, token, command };
}

test.each(["sueca", "pilotta", "courtiers", "eights"])("a match of %s is as described", async (game) => {
  const { table, owner, token, command } = await sitDown({
    game,
    pace: "instant",
    level: "easy",
    hints: true,
  });
  await command(token, { id: "hello", command: "chat", message: "Hello" });
  await api.call(`${table}/start`, owner, {});
  let view = await api.call(`${table}/view`, token);
  let hints = 0;
  while (view.status !== "over") {
    const action = view.actions.at(-1);
    if (action && hints++ < 2)
      expect((await api.call(`${table}/hint`, token)).action.prompt).toBe(action.prompt);
    if (action) await api.call(`${table}/actions`, token, { id: `${view.version}`, action });
    view = await api.call(`${table}/view?after=${view.version}`, token);
  }
  if (view.world.live.review) await api.call(`${table}/review`, token);
  await command(owner, { command: "rematch" });
  expect((await api.call(`${table}/events?after=0`, token)).events.at(-1).kind).toBe("rematch");
  expect((await api.call(`${table}/events?kinds=over`)).events).toHaveLength(1);
  await api.call(`${table}/history`, token);
  await api.call(`${table}/recording`, token);
});

test("a table with real cards and a camera is as described", async () => {
  const { table, owner, token, command } = await sitDown({ game: "sueca", options: { real_cards: 1 } });
  const station = (await api.call(`${table}/stations`, owner, {})).token;
  await command(owner, { command: "seat_guest", seat: 1, name: "Rui" });
  await command(owner, { command: "swap", seat: 1, with: 2 });
  await command(owner, { command: "configure", timer: 0, options: { clockwise: true } });
  await command(token, { command: "name_team", team: 0, name: "Us" });
  await command(token, { command: "set_remote", seat: 0, remote: true });
  await command(station, { command: "teach", marker: 500, card: "AS" });

  const frame = {
    camera: "a",
    width: 640,
    height: 480,
    markers: [[500, 300, 200, 340, 200, 340, 240, 300, 240]],
  };
  const corners = [100, 540, 540, 100].map((x, corner) => [x, corner < 2 ? 20 : 460]);
  const see = (more: object) => api.call(`${table}/sightings`, station, { ...frame, ...more });
  expect((await see({ calibration: { corners: null } })).hints).toContain("uncalibrated");
  const calibrated = await see({ calibration: { corners }, thumbnail: Array(768).fill(9) });
  expect(calibrated).toMatchObject({ calibration: { by: "corners" }, seen: [{ marker: 500, card: "AS" }] });

  const deck = new Blob(["taught"], { type: "application/octet-stream" });
  const { taught_deck } = await api.call(`${table}/taught_deck`, station, deck);
  expect(await api.call(`${table}/taught_deck`, station)).toBe("taught");
  const cards = [
    {
      corners: [300, 360, 360, 300].map((x, corner) => [x, corner < 2 ? 300 : 384]),
      anchors: [[306, 312]],
      chances: { KH: 0.6, KD: 0.39 },
    },
  ];
  for (const _ of ["new", "still new"]) await see({ cards });
  const read = { taught_deck, wants_cards: true, cards: [{ card: "KH", unsure: true }] };
  expect(await see({ cards })).toMatchObject(read);

  const screen = (await api.call(`${table}/stations`, owner, { picture: true })).token;
  const jpeg = new Blob([Uint8Array.of(0xff, 0xd8, 0xff), "table"], { type: "image/jpeg" });
  expect(await api.refusal(`${table}/picture`, station, jpeg)).toBe("409 not_wanted");
  expect(await api.call(`${table}/picture`, screen)).toBe("");
  expect((await see({})).wants_picture).toBe(true);
  await api.call(`${table}/picture`, station, jpeg);
  expect(await api.call(`${table}/picture`, screen)).toContain("table");
  await api.call(`${table}/view?after=0&live_version=0`);
  await command(owner, { command: "hide_picture" });

  await api.call(`${table}/start`, owner, {});
  expect((await see({ scanning: true })).scan).toMatchObject({ seat: 0, of: 10 });
  expect((await api.call(`${table}/pile`, station, { team: 0, cards, faces: ["AS"] })).points).toBe(15);

  const [{ seat, actions }] = (await api.call(`${table}/view`, station)).by_hand;
  await command(station, { command: "act_for", seat, action: actions[0] });
  expect((await api.call(`${table}/events?kinds=scanning`, token)).events[0].seat).toBe(0);
  await command(owner, { command: "drop_stations" });
});

test("topics, tickets, pictures and the host itself are as described", async () => {
  const { code, table, owner, token } = await sitDown({ game: "eights", seats: 2, names: ["Ana", ""] });
  await api.call(`${table}/publish`, owner, { topic: "gaze", data: { at: [1, 2] }, public: true });
  await api.call(`${table}/publish`, token, { topic: "speech" });
  expect((await api.call(`${table}/topics?after=0&topics=gaze,speech`, token)).messages).toHaveLength(2);
  await api.call("tickets/redeem", undefined, await api.call(`tickets?table=${code}`, token, { text: "a" }));
  await api.call("qr.svg", undefined, { text: "a" });
  for (const path of ["games", "host", `${table}/qr.svg`, "mat.svg", "mat.pdf?paper=letter"])
    await api.call(path);
  await api.call("deck.pdf?game=sueca&paper=a4&language=pt&backs=1&stickers=0");
  await api.call("props.pdf?paper=a3");
  for (const design of ["garden", "harbour", "screen"]) await api.call(`mats/${design}.png`);
  const jpeg = new Blob([Uint8Array.of(0xff, 0xd8, 0xff), "mat"], { type: "image/jpeg" });
  await api.call(`${table}/mat?width=300`, owner, jpeg);
  expect(await api.call(`${table}/mat`)).toContain("mat");
  expect(await api.call("openapi.json")).toEqual(DOCUMENT);
});

test("an arena is as described", async () => {
  const { table, owner, token } = await sitDown({ game: "racing" });
  await api.call(`${table}/start`, owner, {});
  const box = { model: "box", x: 0, y: 0, angle: 90, width: 40, depth: 40, height: 20, marker: 400 };
  await api.call(`${table}/commands`, token, { command: "place", ...box });
  const { poses } = await api.call(`${table}/motion`, token, { throttle: 1 });
  await api.call(`${table}/commands`, token, { command: "remove", body: poses.at(-1)[0] });
  const pose = { focal: 500, view: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -400, 1] };
  await api.call(`${table}/sightings`, token, { width: 640, height: 480, markers: [], pose });
  expect((await api.call(`${table}/motion`, undefined, {})).poses).toHaveLength(poses.length - 1);
});

test("a page and its levels are as described", async () => {
  const { code, table, owner, token } = await sitDown({ game: "sketch" });
  const outline = [
    [10, 10],
    [30, 10],
    [20, 30],
  ];
  const level = {
    format: 1,
    width: 100,
    height: 80,
    shapes: [{ kind: "movable", colour: "#ff0000", outline }],
    goal: [50, 70],
  };
  const kept = await api.call(`levels?table=${code}`, token, level);
  await api.call(`${table}/drawing`, token, await api.call(`levels?id=${kept.level}`));
  await api.call(`${table}/start`, owner, {});
  const shape = findAll((await api.call(`${table}/view`)).world.game, "page")[0]?.children?.[0]?.id;
  await api.call(`${table}/commands`, token, { command: "flip", shape });
  await api.call(`${table}/commands`, token, { command: "mark", as: "ball", shape });
  const controls = { tilt_x: 1, tilt_y: 0, finger_x: 0.5, finger_y: 0, grip: shape };
  expect((await api.call(`${table}/motion`, token, controls)).shots).toEqual([[0, 75, 0, 0]]);
});

test("devices, their readings and a study are as described", async () => {
  const { code, table, owner, token, command } = await sitDown({ game: "fair" });
  const read = (sender: string | undefined, readings: object) =>
    api.call(`${table}/readings`, sender, readings);
  const nodes = async (kind: string, tree = "live") =>
    findAll((await api.call(`${table}/view`, token)).world[tree], kind);
  new Gadget("desk", "red:button bid:dial:0:9 lamp", { red: "0", bid: "0" }).overTcp(host, code);
  await expect.poll(() => nodes("device")).toHaveLength(1);
  const [{ device }] = await nodes("device");

  await command(owner, {
    command: "set_study",
    deals: "heron",
    devices: ["gadget", "wand", "reader"],
    views: ["flat"],
    level: "easy",
  });
  await command(owner, { command: "admit_device", device });
  await command(owner, { command: "assign_device", device, seat: 0 });
  await command(token, { command: "trust_device", device, trusted: true });
  await command(owner, { command: "name_port", device, port: "red", name: "ring" });
  await command(owner, { command: "bind_tag", tag: "04A1", card: "AS" });
  await api.call(`${table}/start`, owner, {});

  const rest = Array(50).fill([0, 0, 1]);
  const wave = rest.map((_, at) => [Math.sin((4 * Math.PI * at) / rest.length), 0, 1]);
  await read(token, { learn: "zed", practice: true });
  for (const samples of [rest, wave]) await read(token, { hz: 50, samples });
  const answers = [
    await read(token, { hz: 50, samples: rest }),
    await read(token, { hz: 50, samples: rest }),
  ];
  await command(token, { command: "learn_gesture", ...answers.find(({ example }) => example).example });
  expect(await nodes("example", "table")).toHaveLength(2);
  await command(token, { command: "forget_gesture", gesture: "zed" });

  const aim = (await api.call(`${table}/view`, token)).actions.find(
    ({ verb }: { verb: string }) => verb === "spark",
  );
  await read(token, { aim, stroke: ZED });
  await read(token, { aim: null, tag: "FFFF", marker: 500, carry_on: true });
  await read(token, { device, port: "bid", value: 3 });
  await read(undefined, { speaker: { id: "a", rank: 3 } });
  await command(owner, { command: "refuse_device", device });
  expect((await api.call(`${table}/events?kinds=device_admitted,device_removed`)).events).toHaveLength(2);
});

test("the studio is as described", async () => {
  await api.call("studio/reference");
  const [{ id }] = await api.call("studio/templates");
  const draft = await api.call(`studio/open?template=${id}`);
  const broken = { files: { "game.xml": '<game id="a" name="A" seats="2"><flwo/></game>' } };
  expect((await api.call("studio/lint", undefined, draft)).game).toBeDefined();
  expect((await api.call("studio/lint", undefined, broken)).problems).not.toEqual([]);
  await api.call("studio/practice", undefined, {
    ...draft,
    moves: [{ seat: 0 }],
    bots: [1],
    seat: 0,
    seed: "a",
  });
  await api.call("studio/trial", undefined, { ...draft, matches: 5, level: "random" });
  expect(await api.refusal("studio/trial", undefined, broken)).toBe("400 bad_game");
  expect(await api.refusal("studio/save", undefined, draft)).toBe("401 key_needed");
  await api.call("studio/save", host.output.match(/#key=(\w+)/)?.[1], draft);
});

test("refusals are as described", async () => {
  const { table, owner, token } = await sitDown({ game: "sueca" });
  expect(await api.refusal("tables", undefined, { game: "chess" })).toBe("404 no_such_game");
  expect(await api.refusal(`${table}/events?after=-1`)).toBe("400 malformed");
  for (const socket of [`${table}/socket`, `${table}/gateway`, "gateway"])
    expect(await api.refusal(socket)).toBe("400 malformed");
  expect(await api.refusal(`${table}/topics`)).toBe("401 token_needed");
  expect(await api.refusal(`${table}/start`, token, {})).toBe("403 owner_only");
  expect(await api.refusal(`${table}/start`)).toBe("405 wrong_method");
  expect(await api.refusal("qr.svg", undefined, { text: "a".repeat(301) })).toBe("413 too_large");
  await api.call(`${table}/start`, owner, {});
  const late = { id: "a", action: { prompt: 0, verb: "play" } };
  expect(await api.refusal(`${table}/actions`, token, late)).toBe("409 late");
});

test("every path but the sockets' has answered", () => {
  const silent = Object.keys(DOCUMENT.paths).filter((path) => !api.answered.has(path));
  expect(silent).toEqual(["/api/tables/{code}/socket", "/api/tables/{code}/gateway", "/api/gateway"]);
});
