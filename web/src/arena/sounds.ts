// What is heard of an arena: wood on wood, and a cap gun.
import { playStrokes, type Stroke } from "../device/sounds";
import { BUMP_KINDS, type Bump } from "./motion/frames";

const STROKES: Record<Bump["kind"], (strength: number) => Stroke[]> = {
  knock: (strength) => [
    { voice: "brush", hertz: 900 + 900 * Math.random(), length: 0.04, gain: 0.08 + 0.7 * strength },
    { voice: "bell", hertz: 170 + 130 * Math.random(), length: 0.07, gain: 0.02 + 0.18 * strength },
  ],
  fired: () => [
    { voice: "brush", hertz: 2400, length: 0.06, gain: 0.5 },
    { voice: "bell", hertz: 130, length: 0.09, gain: 0.2 },
  ],
  struck: () => [
    { voice: "brush", hertz: 4200, length: 0.05, gain: 0.3 },
    { voice: "bell", hertz: 1500 + 500 * Math.random(), length: 0.16, gain: 0.07 },
  ],
};

/** A pile that falls makes dozens at once, so only the strongest of each kind is heard. */
export function soundBumps(bumps: Bump[]): void {
  for (const kind of BUMP_KINDS) {
    const strengths = bumps.flatMap((bump) => (bump.kind === kind ? bump.strength : []));
    if (strengths.length > 0) playStrokes(STROKES[kind](Math.max(...strengths)));
  }
}
