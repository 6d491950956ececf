// Reads the shapes of a pen drawing.
import { pointsIn } from "./cards.js";
import { type FrameCopier, RGBA_BYTES, type Source } from "./frames.js";
import { type Module, unlessRefused } from "./module.js";
import type { Point } from "./results.js";

export interface DrawnShape {
  /** Black ink is fixed. */
  kind: "fixed" | "movable";
  /** As `#rrggbb`, under even white light. */
  colour: string;
  outline: Point[];
  holes: Point[][];
}

/** In the order of the module's numbers. A `crowded` page has more shapes than are given: the largest are kept. */
const VERDICTS = ["drawing", "blank", "no_page", "crowded"] as const;

export interface Drawing {
  verdict: (typeof VERDICTS)[number];
  /** From the top left, clockwise. Where a side of the page is out of sight, the frame's edge stands for it. */
  page: Point[];
  /** The largest first. */
  shapes: DrawnShape[];
}

export interface StraightDrawing extends Drawing {
  /** The page from straight above, on white, with shadows and ruled lines gone. All points are in its pixels. */
  picture: ImageData;
}

export interface PageOptions {
  /** Its corners in the frame, from its top left and clockwise, if they are known. All between them is paper. */
  corners?: readonly Point[];
}

export class SketchReader {
  constructor(
    private readonly module: Module,
    private readonly copier: FrameCopier,
  ) {}

  /** In the frame's pixels. Rejects with a `Refusal`. */
  async read(frame: Source, { corners = [] }: PageOptions = {}): Promise<Drawing> {
    const [width, height, stride] = (await this.copier.cheapestColours(frame)).layout;
    return this.drawing(unlessRefused(this.module.read_sketch(width, height, stride, ...corners.flat())));
  }

  /** The same, with the page straightened. */
  async capture(frame: Source, options: PageOptions = {}): Promise<StraightDrawing> {
    const { module } = this;
    await this.read(frame, options);
    const drawing = this.drawing(module.straighten_sketch());
    const [width, height] = [module.sketch_picture_width(), module.sketch_picture_height()];
    const picture = new ImageData(width, height);
    picture.data.set(
      new Uint8Array(module.memory.buffer, module.sketch_picture(), width * height * RGBA_BYTES),
    );
    return { ...drawing, picture };
  }

  private drawing(floatCount: number): Drawing {
    const floats = new Float32Array(this.module.memory.buffer, this.module.sketch_results(), floatCount);
    let place = 0;
    const number = () => floats[place++] ?? 0;
    const ring = () => {
      const count = number();
      place += 2 * count;
      return pointsIn(floats.subarray(place - 2 * count), count);
    };
    const shape = (): DrawnShape => ({
      kind: number() ? "fixed" : "movable",
      colour: `#${number().toString(16).padStart(6, "0")}`,
      outline: ring(),
      holes: Array.from({ length: number() }, ring),
    });
    return {
      verdict: VERDICTS[number()] ?? "no_page",
      page: ring(),
      shapes: Array.from({ length: number() }, shape),
    };
  }
}
