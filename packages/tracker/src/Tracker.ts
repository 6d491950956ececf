import { CardReader } from "./cards.js";
import { type Foreground, foregroundIn } from "./foreground.js";
import { FrameCopier, type Pixels, RGBA_BYTES, type Source, sizeOf, storageOf } from "./frames.js";
import { HeadTracker } from "./head.js";
import { doublesAt, type Module, unlessRefused } from "./module.js";
import {
  type Detection,
  type MatSighting,
  matSightingIn,
  type Point,
  RESULT_DOUBLES,
  type Showing,
  type Sighting,
  sightingIn,
  type Turn,
} from "./results.js";
import { SketchReader } from "./sketch.js";
import { type Target, targetAt } from "./Target.js";
import { TaughtDeck } from "./TaughtDeck.js";
import { turned } from "./turning.js";

export interface TargetOptions {
  /** Of the real thing, in millimetres. */
  width: number;
  /** A part that may show anything, as the inside of a frame does, in shares of the picture from its top left. */
  ignored?: { left: number; top: number; right: number; bottom: number };
}

export interface Moment {
  /** When the frame was taken. Times need only increase. */
  timeMs: number;
  /** How the camera has turned since the last frame, from a `Gyroscope`. */
  turn?: Turn | undefined;
}

const TAG_36H11 = 0;
const MARKER_DOUBLES = 9;
const THUMBNAIL_BYTES = 768;

function showingOf(frame: Source, { layout: [width, height], rotation }: Pixels): Showing {
  const shown = sizeOf(frame);
  return { rotation, zoom: Math.max(shown.width, shown.height) / Math.max(width, height) };
}

/** Use one for each camera, in a page or a worker, and let each call finish before making the next. */
export class Tracker {
  readonly cards: CardReader;
  /** `cards` reads it too. */
  readonly deck: TaughtDeck;
  readonly sketch: SketchReader;
  readonly head: HeadTracker;
  private readonly copier: FrameCopier;
  private targets: Target[] = [];

  private constructor(private readonly module: Module) {
    this.copier = new FrameCopier(module);
    this.cards = new CardReader(module, this.copier);
    this.deck = new TaughtDeck(module, this.copier);
    this.head = new HeadTracker(module, this.copier);
    this.sketch = new SketchReader(module, this.copier);
  }

  /** Takes the address or the bytes of `vision.wasm`. Rejects with a `WebAssembly.CompileError` without SIMD. */
  static async load(wasm: string | URL | BufferSource): Promise<Tracker> {
    const isAddress = typeof wasm === "string" || wasm instanceof URL;
    const { instance } = await (isAddress
      ? WebAssembly.instantiateStreaming(fetch(wasm))
      : WebAssembly.instantiate(wasm));
    const module = instance.exports as unknown as Module;
    module._initialize();
    return new Tracker(module);
  }

  /** Prepares a picture, and looks for it from now on, along with up to seven others. Throws a `Refusal`. */
  addTarget(picture: Source, { width, ignored }: TargetOptions): Target {
    const part = ignored ? [ignored.left, ignored.top, ignored.right, ignored.bottom] : [];
    const number = unlessRefused(
      this.module.add_target(...this.copier.colours(picture).layout, width, ...part),
    );
    const target = targetAt(this.module, number, (asking) => this.targets.indexOf(asking));
    this.targets.push(target);
    return target;
  }

  clearTargets(): void {
    this.module.clear_targets();
    this.targets = [];
  }

  /** Forgets the poses and the focal length. A change of camera needs it; a turn or a change of size does not. */
  reset(): void {
    this.module.reset_targets();
    this.module.reset_mat();
  }

  /** Where each target is in a frame. One that is lost is left out. */
  async track(frame: Source, { timeMs, turn }: Moment): Promise<Map<Target, Sighting>> {
    const { module } = this;
    const pixels = await this.copier.cheapest(frame);
    unlessRefused(
      module.track_targets(...pixels.layout, timeMs, ...(turn ? turned(turn, -pixels.rotation) : [])),
    );
    const sightings = new Map<Target, Sighting>();
    for (const [number, target] of this.targets.entries()) {
      const result = doublesAt(module, module.target_result(number), RESULT_DOUBLES.target);
      const sighting = sightingIn(result, showingOf(frame, pixels));
      if (sighting) sightings.set(target, sighting);
    }
    return sightings;
  }

  /**
   * Cuts a flat thing out of a photo, as if seen from straight above, at most 1,024 pixels a side.
   * `corners` are its top left, top right, bottom right and bottom left. Without `aspect`, its width over its
   * height, the shape is worked out from the perspective. Throws a `Refusal`.
   */
  straighten(photo: Source, corners: readonly Point[], aspect = Number.NaN): ImageData {
    const { module } = this;
    const given = corners.length === 4 ? [...corners.flat(), aspect] : [];
    unlessRefused(module.straighten(...this.copier.colours(photo).layout, ...given));
    const picture = new ImageData(module.straightened_width(), module.straightened_height());
    const bytes = picture.width * picture.height * RGBA_BYTES;
    picture.data.set(new Uint8Array(module.memory.buffer, module.straightened_pixels(), bytes));
    return picture;
  }

  /** Where Feltwork's printed mat of markers is in a frame. */
  async trackMat(frame: Source, { timeMs }: Moment): Promise<MatSighting | undefined> {
    const { module } = this;
    const pixels = await this.copier.cheapest(frame);
    if (unlessRefused(module.track_mat(...pixels.layout, timeMs)) === 0) return undefined;
    return matSightingIn(
      doublesAt(module, module.mat_result(), RESULT_DOUBLES.mat),
      showingOf(frame, pixels),
    );
  }

  /** Every AprilTag 36h11 marker in a frame. */
  async detectMarkers(frame: Source): Promise<Detection> {
    const { module, copier } = this;
    // The corners are given as the frame is shown, so planes that are stored turned will not do.
    const { layout } = storageOf(frame).rotation ? copier.colours(frame) : await copier.cheapest(frame);
    const count = unlessRefused(module.detect_markers(...layout, TAG_36H11));
    const numbers = doublesAt(module, module.marker_results(), count * MARKER_DOUBLES);
    const markers = Array.from({ length: count }, () => numbers.splice(0, MARKER_DOUBLES));
    const greys = module.thumbnail(...layout);
    const thumbnail = greys ? [...new Uint8Array(module.memory.buffer, greys, THUMBNAIL_BYTES)] : undefined;
    return { width: layout[0], height: layout[1], markers, thumbnail };
  }

  /** For a fixed camera: what is not its first steady view, and the outlines of things that lie still. */
  async watchForeground(frame: Source, { timeMs }: Moment): Promise<Foreground> {
    const { module, copier } = this;
    const { layout } = storageOf(frame).rotation ? copier.colours(frame) : await copier.cheapest(frame);
    return foregroundIn(module, unlessRefused(module.watch_foreground(...layout, timeMs)));
  }

  /** Takes the next steady view as the background. */
  resetForeground(): void {
    this.module.reset_foreground();
  }
}
