// Reads ordinary playing cards, which have no markers.
import type { FrameCopier, Source } from "./frames.js";
import { type Module, Refusal, unlessRefused } from "./module.js";
import type { Point } from "./results.js";

export interface SeenCard {
  /** Its own top left, top right, bottom right and bottom left, in the frame's pixels. */
  corners: Point[];
  /** One to four points that stay put while it lies still. */
  anchors: Point[];
  /** Of its likeliest faces, such as `10H`, the likeliest first. What is missing from 1 is the chance that it is no card. */
  chances: Record<string, number>;
}

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

/** In the order of the module's numbers. */
export const FACES: readonly string[] = ["S", "H", "C", "D"].flatMap((suit) =>
  RANKS.map((rank) => rank + suit),
);

/** Places among the floats of one card. */
const AT = { corners: 52, anchorCount: 60, anchors: 61 };
const CARD_FLOATS = 69;
const CHANCES = { most: 8, least: 0.001, steps: 10_000 };
const STEPS_PER_PIXEL = 10;

/** From x, y, x, y and so on, to a tenth of a pixel. */
export function pointsIn(numbers: ArrayLike<number>, count: number): Point[] {
  const at = (place: number) => Math.round((numbers[place] ?? 0) * STEPS_PER_PIXEL) / STEPS_PER_PIXEL;
  return Array.from({ length: count }, (_, point) => [at(2 * point), at(2 * point + 1)]);
}

function cardIn(floats: Float32Array): SeenCard {
  // Rounded down, so that they never add up to more than 1.
  const chanceOf = (face: number) => Math.floor((floats[face] ?? 0) * CHANCES.steps) / CHANCES.steps;
  const likeliest = FACES.map((face, number) => [face, chanceOf(number)] as const)
    .filter(([, chance]) => chance >= CHANCES.least)
    .sort(([, a], [, b]) => b - a)
    .slice(0, CHANCES.most);
  return {
    corners: pointsIn(floats.subarray(AT.corners), 4),
    anchors: pointsIn(floats.subarray(AT.anchors), floats[AT.anchorCount] ?? 0),
    chances: Object.fromEntries(likeliest),
  };
}

const confidenceOf = ({ chances }: SeenCard) => Math.max(0, ...Object.values(chances));

export class CardReader {
  constructor(
    private readonly module: Module,
    private readonly copier: FrameCopier,
  ) {}

  /** Takes the bytes of `cards.weights`. Throws a `Refusal`. */
  load(weights: ArrayBuffer): void {
    if (this.module.load_card_weights(this.copier.file(weights)) < 0) throw new Refusal("bad_file");
  }

  /** Every card in a frame, the surest first, and whatever may be one. Rejects with a `Refusal` until it has its weights. */
  async read(frame: Source): Promise<SeenCard[]> {
    const { module } = this;
    const [width, height, stride] = (await this.copier.cheapestColours(frame)).layout;
    const count = unlessRefused(module.read_cards(width, height, stride));
    const floats = new Float32Array(module.memory.buffer, module.card_results(), count * CARD_FLOATS);
    return Array.from({ length: count }, (_, card) => cardIn(floats.subarray(card * CARD_FLOATS)))
      .filter((card) => confidenceOf(card) > 0 && card.anchors.length > 0)
      .sort((a, b) => confidenceOf(b) - confidenceOf(a));
  }
}
