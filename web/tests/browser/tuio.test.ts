import { createSocket } from "node:dgram";
import { afterAll, expect, test } from "vitest";
import { button } from "../fixtures/player";
import { headline, LAPTOP, realTable, screenOf } from "../fixtures/real";
import { Room } from "../fixtures/room";

const room = new Room({ hostFlags: ["--tuio", "udp://127.0.0.1:0"] });
const socket = createSocket("udp4").bind(0, "127.0.0.1");
afterAll(() => void socket.close());

/** Ended by at least one zero, in whole words of four bytes. */
const oscText = (text: string) => Buffer.concat([Buffer.from(text), Buffer.alloc(4 - (text.length % 4))]);

function oscNumber(value: number, type = "i"): Buffer {
  const word = Buffer.alloc(4);
  if (type === "f") word.writeFloatBE(value);
  else word.writeInt32BE(value);
  return word;
}

function cursorMessage(command: string, types: string, ...values: number[]): Buffer {
  const texts = ["/tuio/2Dcur", `,s${types}`, command].map(oscText);
  const message = Buffer.concat([...texts, ...values.map((value, index) => oscNumber(value, types[index]))]);
  return Buffer.concat([oscNumber(message.length), message]);
}

let frames = 0;

/** One TUIO 1.1 frame, with a finger at these shares of the surface, or with none. */
function touch(at?: { x: number; y: number }): void {
  const finger = at
    ? [cursorMessage("alive", "i", 1), cursorMessage("set", "ifffff", 1, at.x, at.y, 0, 0, 0)]
    : [cursorMessage("alive", "")];
  const bundle = [
    oscText("#bundle"),
    oscNumber(0),
    oscNumber(1),
    ...finger,
    cursorMessage("fseq", "i", ++frames),
  ];
  socket.send(
    Buffer.concat(bundle),
    Number(/udp:\/\/127\.0\.0\.1:(\d+)/.exec(room.host.output)?.[1]),
    "127.0.0.1",
  );
}

test("a finger on a TUIO table taps what the shared screen shows under it, and a sweep taps nothing", async () => {
  const table = await realTable(room.host);
  await room.host.begin(table);
  const screen = await screenOf(room, table);
  touch();
  await button(screen, "The table reads the cards").waitFor();

  async function over(name: string) {
    const { x = 0, y = 0, width = 0, height = 0 } = (await button(screen, name).boundingBox()) ?? {};
    return { x: (x + width / 2) / LAPTOP.viewport.width, y: (y + height / 2) / LAPTOP.viewport.height };
  }
  async function stroke(...places: ({ x: number; y: number } | undefined)[]) {
    for (const place of [...places, undefined]) {
      const live = async () => JSON.stringify((await room.host.view(table)).world.live);
      const before = await live();
      touch(place);
      await expect.poll(live).not.toBe(before);
    }
  }
  await stroke(await over("spades"), { x: 0.5, y: 0.5 });
  await stroke(await over("hearts"));

  await headline(screen, /to play$/).waitFor();
  expect(await screen.locator(".notice .sign").getAttribute("aria-label")).toBe("hearts");
});
