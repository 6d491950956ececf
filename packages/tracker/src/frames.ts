// Copies pictures and a camera's frames into the module, by the cheapest way that each allows.
import { type Layout, type Module, Refusal } from "./module.js";
import type { Size } from "./results.js";

export type Source =
  | VideoFrame
  | ImageBitmap
  | ImageData
  | HTMLVideoElement
  | HTMLImageElement
  | HTMLCanvasElement
  | OffscreenCanvas;

export interface Pixels {
  layout: Layout;
  /** Degrees clockwise by which these pixels are turned when the frame is shown. */
  rotation: number;
}

export const RGBA_BYTES = 4;
/** The module's own limits, applied before a canvas of such a size is asked for. */
const MOST = { side: 8192, pixels: 32_000_000 };
/** The formats that begin with a plane of 8-bit luma. */
const LUMA_FIRST = /^(I420A?|I422|I444|NV12)$/;

/** In pixels, the way up that it is shown. */
export function sizeOf(source: Source): Size {
  if ("displayWidth" in source) return { width: source.displayWidth, height: source.displayHeight };
  if ("videoWidth" in source) return { width: source.videoWidth, height: source.videoHeight };
  if ("naturalWidth" in source) return { width: source.naturalWidth, height: source.naturalHeight };
  return { width: source.width, height: source.height };
}

/** How a frame's planes are stored, where the browser says. */
export function storageOf(source: Source): { rotation?: number; flip?: boolean } {
  return source as { rotation?: number; flip?: boolean };
}

export class FrameCopier {
  private brush?: OffscreenCanvasRenderingContext2D | null;
  private copiesPlanes = true;
  private convertsPlanes = true;

  constructor(private readonly module: Module) {}

  /** The camera's own luma where the frame has it to give, and otherwise its colours. */
  async cheapest(source: Source): Promise<Pixels> {
    return (await this.luma(source)) ?? this.colours(source);
  }

  /** As `colours`, with no canvas on the way where the frame can convert itself. */
  async cheapestColours(source: Source): Promise<Pixels> {
    return (await this.converted(source)) ?? this.colours(source);
  }

  colours(source: Source): Pixels {
    const { width, height } = sizeOf(source);
    if (width * height === 0) throw new Refusal("bad_frame");
    if (Math.max(width, height) > MOST.side || width * height > MOST.pixels) throw new Refusal("huge");
    const { data } = "data" in source ? source : this.drawn(source, width, height);
    this.buffer(data.length).set(data);
    return { layout: [width, height, width * RGBA_BYTES, RGBA_BYTES], rotation: 0 };
  }

  /** Gives its length. */
  file(bytes: ArrayBuffer): number {
    if (bytes.byteLength === 0) throw new Refusal("bad_file");
    this.buffer(bytes.byteLength).set(new Uint8Array(bytes));
    return bytes.byteLength;
  }

  private drawn(source: CanvasImageSource, width: number, height: number): ImageData {
    if (this.brush?.canvas.width !== width || this.brush.canvas.height !== height) {
      this.brush = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    }
    if (!this.brush) throw new Error("This browser cannot draw off the screen");
    // What is transparent is printed as the white of the paper.
    this.brush.fillStyle = "white";
    this.brush.fillRect(0, 0, width, height);
    this.brush.drawImage(source, 0, 0);
    return this.brush.getImageData(0, 0, width, height);
  }

  private buffer(bytes: number): Uint8Array {
    // The call may grow the memory, so it comes before the memory is looked at.
    const address = this.module.frame_buffer(bytes);
    if (address === 0) throw new Refusal("huge");
    return new Uint8Array(this.module.memory.buffer, address, bytes);
  }

  private async converted(frame: Source): Promise<Pixels | undefined> {
    if (!this.convertsPlanes || !("format" in frame) || !LUMA_FIRST.test(frame.format ?? ""))
      return undefined;
    const { rotation, flip } = storageOf(frame);
    const { width, height } = sizeOf(frame);
    if (rotation || flip || frame.visibleRect?.width !== width) return undefined;
    // Older types lack `format`, and older browsers ignore it, and then give another size.
    const asRgba: VideoFrameCopyToOptions & { format: string } = { format: "RGBA" };
    const bytes = width * height * RGBA_BYTES;
    try {
      if (frame.allocationSize(asRgba) !== bytes) return undefined;
      await frame.copyTo(this.buffer(bytes), asRgba);
      return { layout: [width, height, width * RGBA_BYTES, RGBA_BYTES], rotation: 0 };
    } catch {
      this.convertsPlanes = false;
      return undefined;
    }
  }

  private async luma(frame: Source): Promise<Pixels | undefined> {
    if (!this.copiesPlanes || !("format" in frame) || !LUMA_FIRST.test(frame.format ?? "")) return undefined;
    const { rotation = 0, flip } = storageOf(frame);
    if (flip || !frame.visibleRect) return undefined;
    const { width, height } = frame.visibleRect;
    try {
      const [luma] = await frame.copyTo(this.buffer(frame.allocationSize()));
      return luma && { layout: [width, height, luma.stride, 1], rotation };
    } catch {
      // A frame that lives on the GPU may name a format and still refuse to be read.
      this.copiesPlanes = false;
      return undefined;
    }
  }
}
