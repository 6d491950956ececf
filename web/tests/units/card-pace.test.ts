import { expect, test } from "vitest";
import { CardPace, type Look } from "../../src/station/CardPace";

const FRAMES_PER_SECOND = 30;
const NOTHING = { marked: 0, read: 0, named: 0 };

/** Gives a function that shows a camera the same thing for a second, and says how often it looked. */
function camera(): (look?: Partial<Look>) => number {
  const pace = new CardPace();
  let frame = 0;
  return (look) => {
    let looks = 0;
    for (const end = frame + FRAMES_PER_SECOND; frame < end; frame++) {
      if (!pace.takes((1000 * frame) / FRAMES_PER_SECOND)) continue;
      looks++;
      pace.note({ ...NOTHING, ...look });
    }
    return looks;
  };
}

test("a camera looks for ordinary cards in every other frame, and seldom once it has seen a printed deck", () => {
  const second = camera();
  expect(second()).toBe(15);
  second({ marked: 2, read: 2 });
  expect(second()).toBeLessThanOrEqual(2);
});

test("a card with no marker brings the pace back, for good once the host has named it", () => {
  const second = camera();
  second({ marked: 1, read: 1 });
  second({ marked: 1, read: 2 });
  expect(second({ marked: 1, read: 2, named: 1 })).toBe(15);
  second();
  second({ marked: 1, read: 1 });
  expect(second()).toBe(15);
});
