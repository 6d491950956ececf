// Prints what AR on a picture costs while moving, still and frozen, and how long making a mat takes. It asserts nothing.
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "vitest";
import { Album, cornerHandles, pickFile, verdict } from "../tests/fixtures/album";
import { spectator, watchWork } from "../tests/fixtures/ar";
import { Film } from "../tests/fixtures/film";
import { button } from "../tests/fixtures/player";
import { Room } from "../tests/fixtures/room";
import { seatedTable } from "../tests/fixtures/script";
import { chooseView, tracking } from "../tests/fixtures/views";

const album = new Album();
const film = new Film({ frames: 1 });
const room = new Room({ browserFlags: film.browserFlags });

const SECONDS = { settling: 4, measured: 8 };
const CAMERA = { size: { width: 1280, height: 720 }, frames: 12, rate: 30, stamped: false };
const TRIES = 5;

/** By process, since the camera's own may end meanwhile. */
async function processorSeconds(): Promise<Map<number, number>> {
  const session = await room.browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
}

test.each([
  { state: "moving", sway: 1 },
  { state: "still", sway: 0 },
  { state: "frozen", sway: 0 },
])("AR while $state", async ({ state, sway }) => {
  film.shootPicture(await album.mat(room.host, "garden"), { ...CAMERA, flags: `--sway ${sway} --noise 3` });
  const table = await seatedTable(room.host);
  await room.host.command(table, table.owner, { command: "set_mat", design: "garden" });
  const phone = await spectator(room, table);
  await chooseView(phone, "AR");
  await tracking(phone, "found");
  if (state === "frozen") await button(phone, "Freeze the view").tap();
  await sleep(1000 * SECONDS.settling);
  const work = await watchWork(phone);
  const before = await processorSeconds();
  await sleep(1000 * SECONDS.measured);
  const [{ frames, drawings }, after] = [await work.counts(), await processorSeconds()];
  const used = [...after].reduce((sum, [id, seconds]) => sum + seconds - (before.get(id) ?? 0), 0);
  const each = (count: number) => (count / SECONDS.measured).toFixed(1);
  console.info(
    `${state}: ${each(frames)} frames and ${each(drawings)} drawings a second, ${each(100 * used)}% of a core`,
  );
});

test("making a mat from a photo of 12 megapixels", async () => {
  const { file } = album.photo(await album.mat(room.host, "harbour"));
  const large = album.draw("large.jpg", "-i", file, "-vf", "scale=4000:3000");
  const table = await room.host.openTable();
  const owner = await room.resume(table, { seats: [], owner: table.owner });
  await button(owner, "AR mat").tap();
  await button(owner, "My own picture").tap();
  // Each order's time, from when it is posted to when its answer is back.
  const times = await owner.evaluateHandle(() => {
    const taken: Record<string, number[]> = { open: [], cut: [] };
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, order: { kind: string }) {
      const startMs = performance.now();
      this.addEventListener(
        "message",
        () => taken[order.kind]?.push(Math.round(performance.now() - startMs)),
        { once: true },
      );
      post.call(this, order);
    };
    return taken;
  });
  for (let tried = 0; tried < TRIES; tried++) {
    await pickFile(owner, large);
    await cornerHandles(owner).first().waitFor();
    await verdict(owner)
      .getByRole("img", { name: /^Rated/ })
      .waitFor();
  }
  const { open, cut } = await times.jsonValue();
  console.info(`reading: ${open?.join(", ")} ms; straightening, packing and rating: ${cut?.join(", ")} ms`);
});
