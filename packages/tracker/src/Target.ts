// A picture that the tracker knows.
import type { Module } from "./module.js";
import type { Size } from "./results.js";

/** In the order of their bits. */
const ADVICE = ["plain", "repeating", "one_corner", "tiny", "faint", "narrow"] as const;

/** Something that makes a picture harder to track. */
export type Advice = (typeof ADVICE)[number];

/** A rectangle on a target, by its middle, in millimetres: x right and y up from the target's middle. */
export interface Region extends Size {
  x: number;
  y: number;
}

export interface Target {
  /** From 0, for a picture that will not be found, to 5. */
  readonly rating: number;
  readonly advice: readonly Advice[];
  /**
   * Watches a region for a covering finger, and gives its number in a sighting's `held`; the same region
   * always gives the same number. Undefined if the region is off the picture or too plain to tell a finger
   * from its shadow, or the target has 16 already.
   */
  button(region: Region): number | undefined;
}

/** `numberOf` gives the target's number in the module, or -1 once it has been forgotten. */
export function targetAt(module: Module, number: number, numberOf: (target: Target) => number): Target {
  const buttons = new Map<string, number>();
  const bits = module.target_advice(number);
  const target: Target = {
    rating: module.target_rating(number),
    advice: ADVICE.filter((_, bit) => (bits >> bit) & 1),
    button({ x, y, width, height }) {
      const key = [x, y, width, height].join();
      const button = buttons.get(key) ?? module.add_button(numberOf(target), x, y, width, height);
      buttons.set(key, button);
      return button < 0 ? undefined : button;
    },
  };
  return target;
}
