// Plays frames of motion back a few ticks late, so that there is a pose on either side of each moment drawn.
import type { Vector3 } from "three";
import type { Bump, Frame, Pose } from "./frames";

export const TICK_MS = 1000 / 60;

/** The most ticks between two poses of a thing that is moving. A longer gap means that it was at rest. */
export const STRIDE = { socket: 3, polling: 9 };

/** Nothing travels this far in a tick, so a thing that has was put there. */
const LEAP_MM = 30;
/** The shares by which the clock follows a frame that is early or late. One that is far out sets it. */
const CLOCK = { early: 0.25, late: 0.04, farMs: 250 };
/** A page that draws nothing keeps no more of the past than this. */
const KEPT_TICKS = 30;
const PARTS_PER_BODY = 128;

interface Sample extends Pose {
  tick: number;
}

export interface Shot {
  id: number;
  position: Vector3;
  /** Millimetres a tick. */
  velocity: Vector3;
}

const isSame = (one: Pose, other: Pose) =>
  one.seen === other.seen && one.position.equals(other.position) && one.turn.equals(other.turn);

/** Drops what lies before the last entry that is no later than a tick. */
function dropBefore(entries: { tick: number }[], tick: number): void {
  while ((entries[1]?.tick ?? Infinity) <= tick) entries.shift();
}

export class Playback {
  /** That of the newest frame. */
  latestTick?: number;
  private readonly tracks = new Map<number, Sample[]>();
  private volleys: Pick<Frame, "tick" | "shots">[] = [];
  private bumps: (Bump & { tick: number })[] = [];
  private stride = STRIDE.socket;
  /** The page's time at which tick 0 would have arrived. */
  private originMs = 0;
  private playhead = Number.NEGATIVE_INFINITY;
  private changedTick = Number.NEGATIVE_INFINITY;

  /** Whether a later moment will look different. */
  get moving(): boolean {
    return this.playhead < this.changedTick;
  }

  /** Gives whether the frame has anything new to show. */
  take({ tick, poses, shots, bumps }: Frame, nowMs: number, stride = STRIDE.socket): boolean {
    if (tick < (this.latestTick ?? 0)) this.rewind();
    this.stride = stride;
    this.setClock(tick, nowMs);
    let changed = bumps.length > 0 || shots.size > 0 || Boolean(this.volleys.at(-1)?.shots.size);
    for (const { body, part, ...pose } of poses) {
      changed = this.record(body * PARTS_PER_BODY + part, { ...pose, tick }) || changed;
    }
    this.volleys.push({ tick, shots });
    dropBefore(this.volleys, tick - KEPT_TICKS);
    this.bumps = this.bumps.filter((bump) => bump.tick > tick - KEPT_TICKS);
    this.bumps.push(...bumps.map((bump) => ({ ...bump, tick })));
    if (changed) this.changedTick = tick;
    return changed;
  }

  /** Moves on to the moment that should be drawn now, and gives the bumps on the way. */
  advance(nowMs: number): Bump[] {
    const due = (nowMs - this.originMs) / TICK_MS - this.stride - 1;
    this.playhead = Math.max(this.playhead, Math.min(due, this.latestTick ?? Number.NEGATIVE_INFINITY));
    const passed = this.bumps.filter(({ tick }) => tick <= this.playhead);
    this.bumps = this.bumps.slice(passed.length);
    return passed;
  }

  /** Undefined until the host has told of that part. */
  poseOf(body: number, part: number): Pose | undefined {
    const track = this.tracks.get(body * PARTS_PER_BODY + part) ?? [];
    dropBefore(track, this.playhead);
    const [from, to] = track;
    if (!from || !to || this.playhead <= from.tick) return from;
    const ticks = to.tick - from.tick;
    if (from.position.distanceTo(to.position) > LEAP_MM * ticks) return from;
    const share = (this.playhead - from.tick) / ticks;
    return {
      position: from.position.clone().lerp(to.position, share),
      turn: from.turn.clone().slerp(to.turn, share),
      seen: from.seen,
    };
  }

  shots(): Shot[] {
    dropBefore(this.volleys, this.playhead);
    const [from, to] = this.volleys;
    if (!from || !to || this.playhead < from.tick) return [];
    return [...from.shots].flatMap(([id, start]) => {
      const velocity = to.shots
        .get(id)
        ?.clone()
        .sub(start)
        .divideScalar(to.tick - from.tick);
      if (!velocity) return [];
      return { id, velocity, position: start.clone().addScaledVector(velocity, this.playhead - from.tick) };
    });
  }

  /** For a body that is gone for good, since a later one may have its id. */
  forget(body: number): void {
    for (let part = 0; part < PARTS_PER_BODY; part++) this.tracks.delete(body * PARTS_PER_BODY + part);
  }

  /** The host has begun again from an earlier tick. */
  private rewind(): void {
    this.tracks.clear();
    this.volleys = [];
    this.bumps = [];
    this.latestTick = undefined;
    this.playhead = this.changedTick = Number.NEGATIVE_INFINITY;
  }

  private setClock(tick: number, nowMs: number): void {
    const lateMs = nowMs - tick * TICK_MS - this.originMs;
    const isFar = this.latestTick === undefined || Math.abs(lateMs) > CLOCK.farMs;
    this.originMs += lateMs * (isFar ? 1 : CLOCK[lateMs < 0 ? "early" : "late"]);
    this.latestTick = tick;
  }

  private record(key: number, sample: Sample): boolean {
    const track = this.tracks.get(key) ?? [];
    const last = track.at(-1);
    if (last && isSame(last, sample)) return false;
    const restedUntil = sample.tick - this.stride;
    if (last && last.tick < restedUntil) track.push({ ...last, tick: restedUntil });
    track.push(sample);
    dropBefore(track, sample.tick - KEPT_TICKS);
    this.tracks.set(key, track);
    return true;
  }
}
