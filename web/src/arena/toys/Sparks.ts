// What is seen of shots and bumps. It is decoration: nothing here touches the game.
import { Color, Vector3 } from "three";
import type { Bump } from "../motion/frames";
import type { Shot } from "../motion/Playback";
import type { Glints } from "./Glints";

interface Spark {
  from: Vector3;
  /** Millimetres over its whole life. */
  flight: Vector3;
  size: number;
  colour: Color;
  bornMs: number;
}

const BURSTS = {
  knock: { flashMm: 0, sparks: 8, reachMm: 26, colour: new Color("#ffe2a8") },
  fired: { flashMm: 42, sparks: 3, reachMm: 14, colour: new Color("#ffc868") },
  struck: { flashMm: 64, sparks: 14, reachMm: 48, colour: new Color("#ffa63e") },
};
const SPARK = { lifeMs: 340, sizeMm: 11, most: 240 };
const TRACER = { beads: 7, ticksApart: 0.22, sizeMm: 24, colour: new Color("#ffd37a") };

export class Sparks {
  private alive: Spark[] = [];

  get flying(): boolean {
    return this.alive.length > 0;
  }

  burst({ position, kind, strength }: Bump, bornMs: number): void {
    const { flashMm, sparks, reachMm, colour } = BURSTS[kind];
    const born = { from: position, colour, bornMs };
    if (flashMm > 0) this.alive.push({ ...born, flight: new Vector3(), size: flashMm });
    const count = kind === "knock" ? Math.floor(sparks * strength) : sparks;
    for (let spark = 0; spark < count; spark++) {
      const flight = new Vector3().randomDirection().multiplyScalar(reachMm * (0.4 + 0.6 * Math.random()));
      this.alive.push({ ...born, flight: flight.setZ(Math.abs(flight.z)), size: SPARK.sizeMm });
    }
  }

  draw(glints: Glints, shots: Shot[], nowMs: number): void {
    this.alive = this.alive.filter(({ bornMs }) => nowMs - bornMs < SPARK.lifeMs).slice(-SPARK.most);
    for (const { from, flight, size, colour, bornMs } of this.alive) {
      const left = 1 - (nowMs - bornMs) / SPARK.lifeMs;
      glints.add(from.clone().addScaledVector(flight, 1 - left ** 2), size * left, colour, 2.5 * left);
    }
    for (const { position, velocity } of shots) {
      for (let bead = 0; bead < TRACER.beads; bead++) {
        const left = 1 - bead / TRACER.beads;
        const behind = position.clone().addScaledVector(velocity, -bead * TRACER.ticksApart);
        glints.add(behind, TRACER.sizeMm * left, TRACER.colour, 2 * left);
      }
    }
  }
}
