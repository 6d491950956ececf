// Turns vectors about the line of sight, between the device's axes, a frame as shown, and its stored planes.
import type { Turn } from "./results.js";

/** By `degrees`, from the x axis towards the y axis. */
export function turned([x, y, z]: Turn, degrees: number): Turn {
  const radians = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return [x * cos - y * sin, x * sin + y * cos, z];
}
