import { beforeEach, expect, test, vi } from "vitest";
import { type Beat, beatsOf } from "../../src/session/beats";
import { Pacer } from "../../src/session/pacer";
import { zonesOf } from "../../src/world/zones";
import { EIGHT_CARDS, viewWithHand, ZONES } from "./tables";

const view = { ...viewWithHand(EIGHT_CARDS), actions: [{ prompt: 1, verb: "pass" }] };

beforeEach(() => {
  vi.useFakeTimers();
});

/** When each of so many beats, all arriving at once, is shown. */
function showingTimes(count: number, holdMs: number): number[] {
  const start = Date.now();
  const times: number[] = [];
  new Pacer(() => times.push(Date.now() - start)).push(Array<Beat>(count).fill({ view, events: [], holdMs }));
  vi.runAllTimers();
  return times;
}

test("a deal is shown packet by packet, and its question only at the end", () => {
  const packets = ["100 101 102", "103 104", "105 106 107"].map((pieces) => ({ kind: "dealt", pieces }));
  const beats = beatsOf(view, [{ kind: "shuffled" }, ...packets]);
  const cardsIn = (zone: number) =>
    beats.map((beat) => zonesOf(beat.view).find(({ id }) => id === zone)?.pieces ?? []);
  expect(cardsIn(ZONES.firstHand).map((cards) => cards.length)).toEqual([0, 3, 5, 8, 8]);
  expect(
    cardsIn(ZONES.stock)
      .flat()
      .filter(({ face }) => face),
  ).toEqual([]);
  expect(beats.map((beat) => beat.view.actions.length)).toEqual([0, 0, 0, 0, 1]);
});

test("a short burst is spread out, the first of it at once", () => {
  expect(showingTimes(3, 400)).toEqual([0, 400, 800]);
});

test("a long burst is all shown, faster", () => {
  const times = showingTimes(20, 400);
  expect(times).toHaveLength(20);
  expect(times.at(-1)).toBeLessThan(2_200);
});

test("a hopeless backlog skips to the present", () => {
  expect(showingTimes(100, 400)).toEqual([0]);
});

test("a beat that overtakes those waiting is shown in their place, with all their events", () => {
  const shown: string[][] = [];
  const pacer = new Pacer(({ events }) => shown.push(events.map(({ kind }) => kind)));
  for (const kind of ["first", "second", "third"]) pacer.overtake({ view, events: [{ kind }], holdMs: 0 });
  vi.runAllTimers();
  expect(shown).toEqual([["first"], ["second", "third"]]);
});
