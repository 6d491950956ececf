// What the tracker tells of a frame. All of it is plain data, which a worker can post.
import { turned } from "./turning.js";

export interface Size {
  width: number;
  height: number;
}

export type Point = [x: number, y: number];

/** A camera's rotation as a vector in radians, about the shown frame's axes: x right, y down, z ahead. */
export type Turn = [x: number, y: number, z: number];

/** Where a flat thing is, for the frame the way up that it is shown. */
export interface Pose {
  /**
   * 4 by 4, by columns. From the thing's millimetres (origin at its middle, x right, y to its top, z out of it)
   * to a camera with y up that looks along -z.
   */
  view: number[];
  /** 4 by 4, by columns, for a canvas that covers the whole frame. It clips at 10 mm and 10 m. */
  projection: number[];
  /** The focal length in the frame's pixels, as estimated so far. */
  focal: number;
  /** Of the thing, in millimetres. */
  size: Size;
}

export interface Sighting extends Pose {
  /** The picture was not seen in this frame, and the pose rests on the gyroscope alone. */
  bridged: boolean;
  /** Nothing has moved since the last frame, and no button is about to change. */
  still: boolean;
  /** The numbers of the buttons that are covered. */
  held: number[];
  /** How much of the picture is seen, from 0 to 1. */
  share: number;
}

export interface MatSighting extends Pose {
  /** The pose fits the frame flipped left to right. */
  mirrored: boolean;
}

/** Every marker in a frame, in its pixels. */
export interface Detection extends Size {
  /** Each is an id, then x and y of four corners. */
  markers: number[][];
  /** 32 by 24 grey levels. */
  thumbnail?: number[];
}

/** Places among the doubles of a result. */
const AT = { projection: 16, focal: 32, mirrored: 37, size: 38, sight: 40, still: 41, held: 42, share: 43 };
export const RESULT_DOUBLES = { mat: 40, target: 44 };
const [LOST, BRIDGED] = [0, 2];
const MOST_BUTTONS = 16;

/** How the pixels that were tracked become the frame that is shown. */
export interface Showing {
  /** Degrees clockwise. */
  rotation: number;
  zoom: number;
}

function poseIn(result: number[], { rotation, zoom }: Showing): Pose {
  const view = [0, 4, 8, 12].flatMap((column) => {
    const [x = 0, y = 0, z = 0, w = 0] = result.slice(column);
    return [...turned([x, y, z], -rotation), w];
  });
  const projection = result.slice(AT.projection, AT.focal);
  if (rotation % 180 !== 0) [projection[0], projection[5]] = [projection[5] ?? 0, projection[0] ?? 0];
  const [width = 0, height = 0] = result.slice(AT.size);
  return { view, projection, focal: (result[AT.focal] ?? 0) * zoom, size: { width, height } };
}

export function matSightingIn(result: number[], { rotation, zoom }: Showing): MatSighting {
  const mirrored = result[AT.mirrored] === 1;
  return { ...poseIn(result, { rotation: mirrored ? -rotation : rotation, zoom }), mirrored };
}

export function sightingIn(result: number[], showing: Showing): Sighting | undefined {
  if (result[AT.sight] === LOST) return undefined;
  const bits = result[AT.held] ?? 0;
  return {
    ...poseIn(result, showing),
    bridged: result[AT.sight] === BRIDGED,
    still: result[AT.still] === 1,
    held: [...Array(MOST_BUTTONS).keys()].filter((button) => (bits >> button) & 1),
    share: result[AT.share] ?? 0,
  };
}
