// Follows the viewer's head in a front camera's frames.
import type { FrameCopier, Source } from "./frames.js";
import { doublesAt, type Module, Refusal, unlessRefused } from "./module.js";

/** To the viewer's own right, up, and out of the screen. */
export type Place = [x: number, y: number, z: number];

/** A square from the brows to the chin, in the frame's pixels. */
export interface Head {
  x: number;
  y: number;
  size: number;
  /** Radians clockwise. */
  roll: number;
  /** The point between the eyes, in millimetres from the camera, for a face and a lens of the usual sizes. */
  eye: Place;
}

export interface Viewer {
  /** Left out while no face is seen. */
  head?: Head;
  /** From where they were first seen, in shares of that distance. With no head it eases back to nothing. */
  lean: Place;
}

const RESULT_DOUBLES = 10;

export class HeadTracker {
  constructor(
    private readonly module: Module,
    private readonly copier: FrameCopier,
  ) {}

  /** Takes the bytes of `face.tflite`, and begins afresh. Throws a `Refusal`. */
  load(weights: ArrayBuffer): void {
    if (this.module.load_face_weights(this.copier.file(weights)) < 0) throw new Refusal("bad_file");
  }

  /** The frame must not be mirrored. Rejects with a `Refusal` until it has its weights. */
  async track(frame: Source, { timeMs }: { timeMs: number }): Promise<Viewer> {
    const { module } = this;
    const [width, height, stride] = (await this.copier.cheapestColours(frame)).layout;
    const seen = unlessRefused(module.track_head(width, height, stride, timeMs));
    const numbers = doublesAt(module, module.head_result(), RESULT_DOUBLES);
    const [lean, eye] = [numbers.splice(0, 3) as Place, numbers.splice(0, 3) as Place];
    const [x = 0, y = 0, size = 0, roll = 0] = numbers;
    return seen ? { head: { x, y, size, roll, eye }, lean } : { lean };
  }

  /** The next place at which the viewer is seen is where they do not lean. */
  recentre(): void {
    this.module.recentre_head();
  }
}
