// The WebAssembly tracker, fed with frames. docs/markers.md describes its interface.
import { type Detection, type Frame, type Job, type Sighting, sizeOf, storageOf } from "./sighting";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  frame_buffer(bytes: number): number;
  track_mat(width: number, height: number, stride: number, pixelBytes: number, timeMs: number): number;
  mat_result(): number;
  detect_markers(width: number, height: number, stride: number, pixelBytes: number, family: number): number;
  marker_results(): number;
  thumbnail(width: number, height: number, stride: number, pixelBytes: number): number;
}

/** How a frame lies in the module's buffer. */
interface Pixels {
  width: number;
  height: number;
  stride: number;
  pixelBytes: number;
  rotation: number;
}

const RESULT = { length: 40, view: 0, projection: 16, focal: 32, mirrored: 37, matWidth: 38, matHeight: 39 };
const FOUND = 1;
const TAG_36H11 = 0;
const MARKER_DOUBLES = 9;
const THUMBNAIL_BYTES = 768;
const RGBA_BYTES = 4;
/** The formats that begin with a plane of 8-bit luma. */
const LUMA_FIRST = /^(I420A?|I422|I444|NV12)$/;

export class Vision {
  private brush?: OffscreenCanvasRenderingContext2D | null;
  private copiesPlanes = true;

  private constructor(private readonly module: Exports) {}

  /** Rejects with a `WebAssembly.CompileError` in a browser without SIMD. */
  static async load(url: string): Promise<Vision> {
    const { instance } = await WebAssembly.instantiateStreaming(fetch(url));
    const module = instance.exports as unknown as Exports;
    module._initialize();
    return new Vision(module);
  }

  async track({ frame, timeMs }: Job): Promise<Sighting | undefined> {
    const { width, height, stride, pixelBytes, rotation } =
      (await this.copyLuma(frame)) ?? this.copyColours(frame);
    if (this.module.track_mat(width, height, stride, pixelBytes, timeMs) !== FOUND) return undefined;
    const address = this.module.mat_result();
    const result = [...new Float64Array(this.module.memory.buffer, address, RESULT.length)];
    const at = (index: number) => result[index] ?? 0;
    const shown = sizeOf(frame);
    return {
      view: result.slice(RESULT.view, RESULT.projection),
      focal: (at(RESULT.focal) * Math.max(shown.width, shown.height)) / Math.max(width, height),
      mirrored: at(RESULT.mirrored) === 1,
      rotation,
      mat: { width: at(RESULT.matWidth), height: at(RESULT.matHeight) },
    };
  }

  async detect({ frame }: Job): Promise<Detection> {
    // The corners are drawn over the live picture, so planes that are stored turned will not do.
    const luma = storageOf(frame).rotation ? undefined : await this.copyLuma(frame);
    const { width, height, stride, pixelBytes } = luma ?? this.copyColours(frame);
    const count = Math.max(this.module.detect_markers(width, height, stride, pixelBytes, TAG_36H11), 0);
    const address = this.module.marker_results();
    const results = new Float64Array(this.module.memory.buffer, address, count * MARKER_DOUBLES);
    const markers = Array.from({ length: count }, (_, index) => [
      ...results.subarray(index * MARKER_DOUBLES, (index + 1) * MARKER_DOUBLES),
    ]);
    const greys = this.module.thumbnail(width, height, stride, pixelBytes);
    const thumbnail = greys
      ? [...new Uint8Array(this.module.memory.buffer, greys, THUMBNAIL_BYTES)]
      : undefined;
    return { width, height, markers, thumbnail };
  }

  private buffer(bytes: number): Uint8Array {
    // The call may grow the memory, so it comes before the memory is looked at.
    const address = this.module.frame_buffer(bytes);
    if (address === 0) throw new RangeError(`The tracker takes no frame of ${bytes} bytes`);
    return new Uint8Array(this.module.memory.buffer, address, bytes);
  }

  /** The camera's own luma, with no conversion. Undefined where the frame has none to give. */
  private async copyLuma(frame: Frame): Promise<Pixels | undefined> {
    if (!this.copiesPlanes || !("format" in frame) || !LUMA_FIRST.test(frame.format ?? "")) return undefined;
    const { rotation = 0, flip } = storageOf(frame);
    if (flip || !frame.visibleRect) return undefined;
    const { width, height } = frame.visibleRect;
    try {
      const [luma] = await frame.copyTo(this.buffer(frame.allocationSize()));
      return luma && { width, height, stride: luma.stride, pixelBytes: 1, rotation };
    } catch {
      // A frame that lives on the GPU may name a format and still refuse to be read.
      this.copiesPlanes = false;
      return undefined;
    }
  }

  private copyColours(frame: Frame): Pixels {
    const { width, height } = sizeOf(frame);
    if (this.brush?.canvas.width !== width || this.brush.canvas.height !== height) {
      this.brush = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    }
    if (!this.brush) throw new Error("A worker cannot draw in this browser");
    this.brush.drawImage(frame, 0, 0);
    const { data } = this.brush.getImageData(0, 0, width, height);
    this.buffer(data.length).set(data);
    return { width, height, stride: width * RGBA_BYTES, pixelBytes: RGBA_BYTES, rotation: 0 };
  }
}
