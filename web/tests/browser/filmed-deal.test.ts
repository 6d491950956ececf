import { expect, test } from "vitest";
import { linesOf, sidesOf } from "../../src/world/scores";
import { DealFilm, eventsOf } from "../fixtures/deal-film";
import type { OpenedTable } from "../fixtures/host";
import { actFor, realTable } from "../fixtures/real";
import { Room } from "../fixtures/room";

const film = new DealFilm();
const room = new Room({ browserFlags: film.browserFlags });

const SEED = 1;
const FILMED_AND_WATCHED_MS = 400_000;

async function outcomeOf(table: OpenedTable) {
  const view = await room.host.view(table);
  const tricks = await eventsOf(room.host, table, "trick_won");
  return {
    tricks: tricks.map(({ seat, points }) => ({ seat, points })),
    scores: sidesOf(view).map(({ score }) => String(score)),
    lines: linesOf(view).length,
  };
}

test("a whole deal on moving video is read by a browser's station with no tap, and scored as if tapped", {
  timeout: FILMED_AND_WATCHED_MS,
}, async () => {
  const deal = await film.shoot(SEED);
  const { table, screen } = await film.watch(room);
  const played = await eventsOf(room.host, table, "played");
  expect(played).toMatchObject(deal.plays.map(({ seat, card }) => ({ seat, card })));

  const tapped = await realTable(room.host);
  await room.host.begin(tapped);
  for (const card of [deal.trump, ...deal.plays.map((play) => play.card)])
    await actFor(room.host, tapped, { card });
  const outcome = await outcomeOf(tapped);
  expect(outcome.tricks).toHaveLength(10);
  expect(await outcomeOf(table)).toEqual(outcome);
  expect(await screen.locator(".team-score strong").allTextContents()).toEqual(outcome.scores);
});
