// Plays filmed deals of Sueca through Chromium's camera, a station's page, the host and a screen's page.
// $DEALS says how many, and $FIRST_SEED which. It fails if a target is missed.
import { expect, test } from "vitest";
import { type Deal, DealFilm, eventsOf, FRAMES_PER_SECOND } from "../tests/fixtures/deal-film";
import { Room } from "../tests/fixtures/room";

const film = new DealFilm();
const room = new Room({ browserFlags: film.browserFlags });

const DEALS = Number(process.env.DEALS ?? 26);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1000);
const TARGET = { shareRead: 0.999, glowMs: 150 };

/** In ms since 1970. */
interface Glow {
  litAt: number;
  colouredAt: number;
}

declare global {
  interface Window {
    glows: Record<string, Glow | undefined>;
  }
}

/** Runs in the screen's page. A glow is pale at first, and says whose it is only once the card is played. */
function followGlows(): void {
  window.glows = {};
  const lit = new WeakMap<Element, { litAt: number; card?: string }>();
  new MutationObserver(() => {
    const now = performance.timeOrigin + performance.now();
    for (const glow of document.querySelectorAll<HTMLElement>(".glow")) {
      const { card, team } = glow.dataset;
      const before = lit.get(glow);
      // The element of a card that has gone may be handed to the next.
      const litAt = before && (before.card ?? card) === card ? before.litAt : now;
      lit.set(glow, { litAt, card });
      if (card && team) window.glows[card] ??= { litAt, colouredAt: now };
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-card", "data-team"] });
}

/** By the last frame before it that the station saw, so that a camera that falls behind counts against us. */
function restedAt({ at_rest_s }: Deal["plays"][number], takenAt: Record<number, number>): number {
  let frame = Math.floor(at_rest_s * FRAMES_PER_SECOND);
  while (frame > 0 && !takenAt[frame]) frame--;
  return takenAt[frame] + 1000 * (at_rest_s - frame / FRAMES_PER_SECOND);
}

/** Nobody taps, so all that follows a card that was missed counts as missed too. */
async function watchDeal(seed: number) {
  const { plays } = await film.shoot(seed);
  const { table, screen, takenAt, shareOfFrames } = await film.watch(room, (page) =>
    page.evaluate(followGlows),
  );
  const glows = await screen.evaluate(() => window.glows);
  await screen.context().close();
  const taken = await eventsOf(room.host, table, "played");
  const slip = plays.findIndex(({ seat, card }, at) => taken[at]?.seat !== seat || taken[at].card !== card);
  const read = slip < 0 ? plays : plays.slice(0, slip);
  const delays = read.flatMap((play) => {
    const glow = glows[play.card];
    const since = (time: number) => Math.max(time - restedAt(play, takenAt), 0);
    return glow ? { lit: since(glow.litAt), coloured: since(glow.colouredAt) } : [];
  });
  const wrong = taken.length > read.length;
  const fate = wrong ? `read as ${taken[read.length].card}` : "missed";
  const fault = slip < 0 ? "" : `; ${plays[slip].card} at ${plays[slip].at_rest_s.toFixed(1)} s was ${fate}`;
  console.info(
    `seed ${seed}: ${read.length} read from ${Math.round(100 * shareOfFrames)}% of the frames; glow ${spread(delays.map(({ lit }) => lit))}${fault}`,
  );
  return { plays: plays.length, read: read.length, wrong: Number(wrong), delays };
}

function spread(times: number[]): string {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share: number) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, 99th ${at(0.99)} ms, worst ${at(1)} ms`;
}

test("filmed deals through a browser's station", { timeout: 0 }, async () => {
  const deals: Awaited<ReturnType<typeof watchDeal>>[] = [];
  while (deals.length < DEALS) deals.push(await watchDeal(FIRST_SEED + deals.length));
  const total = (count: "plays" | "read" | "wrong") => deals.reduce((sum, deal) => sum + deal[count], 0);
  const delays = deals.flatMap((deal) => deal.delays);
  const inTime = delays.filter(({ lit }) => lit < TARGET.glowMs).length;
  console.info(
    [
      `${total("read")} of ${total("plays")} plays were read, and ${total("wrong")} wrongly.`,
      `From rest to glow: ${spread(delays.map(({ lit }) => lit))}.`,
      `${inTime} were under ${TARGET.glowMs} ms, and ${total("read") - delays.length} had no glow in a team's colour.`,
      `From rest to the team's colour: ${spread(delays.map(({ coloured }) => coloured))}.`,
    ].join("\n"),
  );
  expect.soft(total("wrong"), "wrong reads").toBe(0);
  expect.soft(total("read") / total("plays"), "share read").toBeGreaterThanOrEqual(TARGET.shareRead);
  expect.soft(inTime, "glows in time").toBe(total("read"));
});
