import { expect, test } from "vitest";
import { Aim } from "../../src/devices/phone/Aim";
import { Resampler } from "../../src/devices/phone/Resampler";
import { devicesOf } from "../../src/devices/roster";
import { beginningOf } from "../../src/devices/wand/chain";
import { choicesOf, isPlain } from "../../src/play/grouping";
import { Texts } from "../../src/texts/texts";
import { Words } from "../../src/texts/words";
import english from "../../texts/en.json";
import { viewWithHand } from "./tables";

test("uneven readings become even ones, on the line between them", () => {
  const resampler = new Resampler();
  for (const ms of [100, 117, 117, 151, 166, 203]) resampler.add(ms, [ms / 100, 0, 1]);
  expect(resampler.take().map(([x]) => x)).toEqual([1, 1.2, 1.4, 1.6, 1.8, 2]);
  resampler.add(221, [2.21, 0, 1]);
  expect(resampler.take()).toEqual([[2.2, 0, 1]]);
});

test("no movement is made up across a silence", () => {
  const resampler = new Resampler();
  resampler.add(0, [0, 0, 1]);
  resampler.add(5_000, [0, 0, -1]);
  expect(resampler.take().map(([, , z]) => z)).toEqual([1, -1]);
});

const marker = (id: number, x: number) => [id, x - 20, 220, x + 20, 220, x + 20, 260, x - 20, 260];
const sight = (...markers: number[][]) => ({ width: 640, height: 480, markers, thumbnail: [] });

test("the marker nearest the crosshair is pointed at once it is steady, once, and through a blink", () => {
  const aim = new Aim();
  const both = sight(marker(1, 260), marker(2, 330));
  const frames = [both, both, sight(), both, both, both, both];
  expect(frames.flatMap((frame, at) => (aim.see(frame, at * 200) === 2 ? at : []))).toEqual([4]);
});

test("a marker that is swept over, or far from the crosshair, is not pointed at", () => {
  const aim = new Aim();
  const frames = [1, 2, 3, 4].map((id) => sight(marker(id, 320))).concat(Array(4).fill(sight(marker(5, 40))));
  expect(frames.flatMap((frame, at) => aim.see(frame, at * 400) ?? [])).toEqual([]);
  expect(aim.take()).toBeUndefined();
});

test("a spell is begun by the latest gestures, whatever came before, until its time is up", () => {
  const signs = ["zed", "ring", "ring", "vee"].map((gesture, at) => ({
    gesture,
    quality: 80,
    atMs: at * 1_000,
  }));
  const begun = (spell: string, sinceMs: number) => beginningOf(spell.split(" "), signs, sinceMs).length;
  expect([begun("ring vee zed", 0), begun("vee zed", 0), begun("zed ring", 0)]).toEqual([2, 1, 0]);
  expect(begun("ring vee zed", 2_001)).toBe(0);
});

test("neither a measured range nor a move's dice are anything to choose", () => {
  const ranges = { power: { min: 0, max: 100, step: 1, by: "swing" as const } };
  const hit = { prompt: 1, verb: "hit", power: 60, ranges };
  expect(choicesOf([hit]).map(isPlain)).toEqual([true]);
  const [aimed] = choicesOf([1, 2].map((target) => ({ ...hit, target, dice: `${target}` })));
  expect(aimed?.fields.map(({ name }) => name)).toEqual(["target"]);
});

test("a device's coming is told with its seat, and with a warning if it rolls its own dice", () => {
  const words = new Words(new Texts("en", english), new Texts("en", {}), viewWithHand([], ["Ana"]));
  expect(words.event({ kind: "device_admitted", label: "oak-box", seat: 0, own_dice: 1 })).toBe(
    "Oak box joins the table, for Ana. It rolls its own dice",
  );
  expect(words.event({ kind: "device_assigned", label: "oak-box" })).toBe("Oak box is now everyone’s");
});

test("a port's type is read whether or not it has a name or numbers", () => {
  const view = viewWithHand([], ["Ana"]);
  const box = {
    id: 90,
    kind: "device",
    device: 1,
    label: "box",
    ports: "pips:6 big:pips:20 bid:dial:0:9 hold",
  };
  const world = { ...view.world, table: { ...view.world.table, children: [box] } };
  expect(devicesOf({ ...view, world })[0]?.types).toEqual(["pips", "pips", "dial", "hold"]);
});
