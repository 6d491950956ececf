import { Quaternion, Vector3 } from "three";
import { afterEach, expect, test, vi } from "vitest";
import { type Controls, combined } from "../../src/arena/driving/controls";
import { Driver } from "../../src/arena/driving/Driver";
import { decodeFrame, type Frame, readPolled } from "../../src/arena/motion/frames";
import { Playback, TICK_MS } from "../../src/arena/motion/Playback";

const bytesOf = (hex: string) => Uint8Array.from(Buffer.from(hex.replace(/\s/g, ""), "hex")).buffer;

/** Frame 258 at tick 70,000: one pose, one shot and one bump. The turn is 60 degrees about z. */
const FRAME =
  "0201 70110100 0100 01 01   2c01 82 2003 70fe 0c00 68fff7df   07 0800 1000 1800   0000 f8ff 0000 02 ff";

afterEach(() => void vi.useRealTimers());

test("a frame's bytes give its poses, shots and bumps", () => {
  const { number, tick, poses, shots, bumps } = decodeFrame(bytesOf(FRAME));
  expect([number, tick]).toEqual([258, 70_000]);
  expect(poses).toMatchObject([{ body: 300, part: 2, seen: true, position: { x: 100, y: -50, z: 1.5 } }]);
  const sixty = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), Math.PI / 3);
  expect(poses[0]?.turn.angleTo(sixty)).toBeLessThan(0.003);
  expect([...shots]).toEqual([[7, new Vector3(1, 2, 3)]]);
  expect(bumps).toEqual([{ position: new Vector3(0, -1, 0), kind: "struck", strength: 1 }]);
});

test.each([0, 1, 2, 3])("the largest of a turn's numbers goes back in place %i", (largest) => {
  const bytes = bytesOf(FRAME);
  new DataView(bytes).setUint32(19, largest * 2 ** 30 + (511 << 20) + (511 << 10) + 511, true);
  const expected = [0, 1, 2, 3].map((place) => Number(place === largest));
  expect(decodeFrame(bytes).poses[0]?.turn.toArray()).toEqual(expected);
});

test("a frame that is cut short is refused", () => {
  expect(() => decodeFrame(bytesOf(FRAME).slice(0, 20))).toThrow(RangeError);
});

function frameAt(tick: number, x?: number, shots: number[][] = []): Frame {
  return readPolled({ tick, shots, poses: x === undefined ? [] : [[1, 0, x, 0, 0, 0, 0, 0, 1, 0]] });
}

/** Frames that each arrive on time. Drawing is four ticks behind. */
function playbackOf(...frames: Frame[]) {
  const playback = new Playback();
  for (const frame of frames) playback.take(frame, frame.tick * TICK_MS);
  function xAt(tick: number) {
    playback.advance((tick + 4) * TICK_MS);
    return playback.poseOf(1, 0)?.position.x;
  }
  return { playback, xAt };
}

test("a pose between two frames lies between theirs, and none is guessed beyond the last", () => {
  const { playback, xAt } = playbackOf(frameAt(10, 0), frameAt(13, 30));
  expect(xAt(11.5)).toBeCloseTo(15);
  expect(playback.moving).toBe(true);
  expect(xAt(20)).toBe(30);
  expect(playback.moving).toBe(false);
});

test("a thing that was at rest does not creep towards its next pose", () => {
  const { xAt } = playbackOf(frameAt(10, 0), frameAt(25), frameAt(30, 9));
  expect(xAt(26)).toBe(0);
  expect(xAt(29)).toBeCloseTo(6);
});

test("a thing that is put back does not slide there", () => {
  const { xAt } = playbackOf(frameAt(10, 400), frameAt(13, 0));
  expect([xAt(11), xAt(12.9), xAt(13.1)]).toEqual([400, 400, 0]);
});

test("a frame that repeats a pose has nothing to show", () => {
  const { playback } = playbackOf(frameAt(10, 5));
  expect(playback.take(frameAt(11, 5), 11 * TICK_MS)).toBe(false);
});

test("a host that has begun again is followed at once", () => {
  const { playback, xAt } = playbackOf(frameAt(9_000, 5));
  xAt(9_000);
  playback.take(frameAt(1, 7), 1e6);
  playback.advance(1e6);
  expect(playback.poseOf(1, 0)?.position.x).toBe(7);
});

test("a shot flies between its frames, and is gone with them", () => {
  const { playback, xAt } = playbackOf(
    frameAt(1, 0, [[3, 0, 0, 9]]),
    frameAt(2, 0, [[3, 20, 0, 9]]),
    frameAt(3),
  );
  xAt(1.5);
  expect(playback.shots()[0]?.position.x).toBeCloseTo(10);
  xAt(3);
  expect(playback.shots()).toEqual([]);
});

test("controls are sent at once, again every 80 ms, and once as zeros when let go", () => {
  vi.useFakeTimers();
  const sent: Controls[] = [];
  const driver = new Driver((controls) => sent.push(controls), combined);
  driver.set("key", { throttle: 1 });
  driver.set("thumb", { throttle: 0.5 });
  vi.advanceTimersByTime(170);
  driver.release();
  vi.advanceTimersByTime(1_000);
  expect(sent.map(({ throttle }) => throttle)).toEqual([1, 1, 1, 0]);
});
