import { expect, test } from "vitest";
import { Pace } from "../../src/ar/Pace";

const FRAME_MS = 1000 / 30;

/** Offers a second of frames, and gives how many were taken. */
function second(
  pace: Pace,
  from: number,
  effort: (side: number) => { tookMs?: number; seen?: boolean; still?: boolean },
) {
  let taken = 0;
  for (let frame = 0; frame < 30; frame++) {
    if (!pace.takes(1000 * from + frame * FRAME_MS)) continue;
    pace.note({ tookMs: 8, seen: true, still: false, ...effort(pace.side) });
    taken++;
  }
  return taken;
}

test("a still view gets a quarter of the frames, and a moving one all of them at once", () => {
  const pace = new Pace();
  const taken = [false, true, true, false].map((still, from) => second(pace, from, () => ({ still })));
  expect(taken).toEqual([30, 15, 7, 29]);
});

test.each([
  { fullMs: 10, sides: [1280, 1280, 1280, 1280] },
  { fullMs: 17, sides: [960, 960, 960, 960] },
  { fullMs: 29, sides: [960, 640, 640, 640] },
  { fullMs: 200, sides: [960, 640, 640, 640] },
])("a phone that takes $fullMs ms for a full frame settles on one size", ({ fullMs, sides }) => {
  const pace = new Pace();
  const chosen = sides.map((_, from) => {
    second(pace, from, (side) => ({ tookMs: fullMs * (side / 1280) ** 2 }));
    return pace.side;
  });
  expect(chosen).toEqual(sides);
});

test("a slow search costs no pixels, and a phone that speeds up gets its pixels back", () => {
  const pace = new Pace();
  const efforts = [{ tookMs: 90, seen: false }, { tookMs: 20 }, { tookMs: 3 }, { tookMs: 3 }];
  const chosen = efforts.map((effort, from) => {
    second(pace, from, () => effort);
    return pace.side;
  });
  expect(chosen).toEqual([1280, 960, 1280, 1280]);
});
