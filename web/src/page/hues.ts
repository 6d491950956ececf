// What a pen's colour is called.
const HUES = [
  [18, "red"],
  [42, "orange"],
  [70, "yellow"],
  [170, "green"],
  [255, "blue"],
  [330, "purple"],
  [361, "red"],
] as const;
/** Of 255, between the strongest and the weakest channel. */
const LEAST_CHROMA = 40;

export function hueOf(colour: string) {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < LEAST_CHROMA) return "black";
  const degrees =
    ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  return HUES.find(([below]) => degrees < below)?.[1] ?? "black";
}
