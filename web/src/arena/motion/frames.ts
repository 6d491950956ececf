// Reads the host's frames of motion, from the socket's bytes or from an answer over HTTP.
import { Quaternion, Vector3 } from "three";

export interface Pose {
  position: Vector3;
  turn: Quaternion;
  /** A camera sees the part. */
  seen: boolean;
}

export const BUMP_KINDS = ["knock", "fired", "struck"] as const;

export interface Bump {
  position: Vector3;
  kind: (typeof BUMP_KINDS)[number];
  /** From 0 to 1. */
  strength: number;
}

export interface Frame {
  tick: number;
  poses: (Pose & { body: number; part: number })[];
  shots: Map<number, Vector3>;
  bumps: Bump[];
}

export interface PolledFrame {
  tick: number;
  poses: (number | boolean)[][];
  shots: number[][];
}

const STEPS_PER_MM = 8;
const SEEN_BIT = 128;
const TURN = { bits: 10, middle: 511 };

function turnFrom(packed: number): Quaternion {
  const others = [2, 1, 0].map((place) => {
    const steps = (packed >>> (place * TURN.bits)) % 2 ** TURN.bits;
    return (steps - TURN.middle) / (TURN.middle * Math.SQRT2);
  });
  const largest = Math.sqrt(Math.max(0, 1 - Math.hypot(...others) ** 2));
  others.splice(packed >>> (3 * TURN.bits), 0, largest);
  return new Quaternion().fromArray(others).normalize();
}

/** Throws a `RangeError` for one that is cut short. */
export function decodeFrame(bytes: ArrayBuffer): Frame & { number: number } {
  const data = new DataView(bytes);
  let end = 0;
  function next(length: number): number {
    end += length;
    return end - length;
  }
  const u8 = () => data.getUint8(next(1));
  const u16 = () => data.getUint16(next(2), true);
  const u32 = () => data.getUint32(next(4), true);
  const length = () => data.getInt16(next(2), true) / STEPS_PER_MM;
  const place = () => new Vector3(length(), length(), length());

  const [number, tick, poseCount, shotCount, bumpCount] = [u16(), u32(), u16(), u8(), u8()];
  const poses = Array.from({ length: poseCount }, () => {
    const [body, part] = [u16(), u8()];
    return { body, part: part % SEEN_BIT, seen: part >= SEEN_BIT, position: place(), turn: turnFrom(u32()) };
  });
  const shots = new Map(Array.from({ length: shotCount }, () => [u8(), place()]));
  const bumps = Array.from({ length: bumpCount }, () => ({
    position: place(),
    kind: BUMP_KINDS[u8()] ?? "knock",
    strength: u8() / 255,
  }));
  return { number, tick, poses, shots, bumps };
}

export function readPolled({ tick, poses, shots }: PolledFrame): Frame {
  return {
    tick,
    poses: poses.map((row) => {
      const [body = 0, part = 0, x, y, z, qx, qy, qz, qw, seen] = row.map(Number);
      const turn = new Quaternion(qx, qy, qz, qw).normalize();
      return { body, part, position: new Vector3(x, y, z), turn, seen: Boolean(seen) };
    }),
    shots: new Map(shots.map(([id = 0, x, y, z]) => [id, new Vector3(x, y, z)])),
    bumps: [],
  };
}
