// Paints pictures onto textures as their files arrive, and keeps those that are in sight.
import { type CanvasTexture, NoColorSpace } from "three";
import { loadImage } from "../cards/art";
import { type Layer, type Picture, WEIGHT_OF } from "../pictures/picture";
import type { Tokens } from "../styles/tokens";
import { type Brush, paintedTexture } from "./painting";

/** Against the picture's own units: enough for large print on a screen with three pixels to the point. */
const SHARPNESS = 1.5;
const RETRY_MS = 2_000;

function drawLayer(brush: Brush, image: HTMLImageElement, { x, y, width, height, whole }: Layer): void {
  const fit = Math.min(width / image.width, height / image.height);
  const [across, down] =
    whole && Number.isFinite(fit) ? [image.width * fit, image.height * fit] : [width, height];
  brush.drawImage(image, x + (width - across) / 2, y + (height - down) / 2, across, down);
}

export class Textures {
  private readonly kept = new Map<string, CanvasTexture>();
  private readonly keys = new WeakMap<Picture, string>();
  private readonly used = new Set<string>();
  private loading = 0;

  constructor(
    private readonly token: Tokens,
    /** Called when a picture has arrived. */
    private readonly changed: () => void,
  ) {}

  get complete(): boolean {
    return this.loading === 0;
  }

  /** Plain ivory until its files have come. Its colours are sRGB, and a shader takes them as they are. */
  of(picture: Picture, sharpness = SHARPNESS): CanvasTexture {
    const key = this.keys.get(picture) ?? JSON.stringify(picture);
    this.keys.set(picture, key);
    this.used.add(key);
    const known = this.kept.get(key);
    if (known) return known;

    const { width, height } = picture;
    const texture = paintedTexture({ width: width * sharpness, height: height * sharpness }, (brush) => {
      brush.scale(sharpness, sharpness);
      brush.fillStyle = this.token("ivory");
      brush.fillRect(0, 0, width, height);
      this.loading++;
      void this.paint(brush, picture, key).then(() => {
        texture.needsUpdate = true;
        this.loading--;
        this.changed();
      });
    });
    texture.colorSpace = NoColorSpace;
    this.kept.set(key, texture);
    return texture;
  }

  /** Frees every texture that has not been asked for since the last sweep. */
  sweep(): void {
    for (const [key, texture] of this.kept) {
      if (this.used.has(key)) continue;
      texture.dispose();
      this.kept.delete(key);
    }
    this.used.clear();
  }

  dispose(): void {
    this.used.clear();
    this.sweep();
  }

  private async fetchImage(url: string, key: string): Promise<HTMLImageElement | undefined> {
    do {
      const image = await loadImage(url).catch(() => undefined);
      if (image) return image;
      await new Promise((retry) => setTimeout(retry, RETRY_MS));
    } while (this.kept.has(key));
    return undefined;
  }

  private async paint(brush: Brush, { layers, lines }: Picture, key: string): Promise<void> {
    const images = await Promise.all(layers.map(({ url }) => this.fetchImage(url, key)));
    for (const [index, layer] of layers.entries()) {
      const image = images[index];
      if (image) drawLayer(brush, image, layer);
    }
    for (const { text, x, y, size, typeface, colour, squeezed } of lines) {
      const font = `${WEIGHT_OF[typeface]} ${size}px ${this.token(typeface)}`;
      await document.fonts.load(font, text).catch(() => undefined);
      Object.assign(brush, { font, fillStyle: colour, textAlign: "center" });
      brush.fillText(text, x, y, squeezed);
    }
  }
}
