// The cards in the scene, and a texture for each face that is in sight.
import { type CanvasTexture, Group, NoColorSpace } from "three";
import type { CardArt } from "../cards/art";
import type { Spot } from "../world/zones";
import { CardBody } from "./CardBody";
import type { Eye } from "./eye";
import { discard } from "./furniture";
import { paintedTexture, type Tokens } from "./painting";
import type { Berth } from "./stances";

/** Enough for large print on a screen with three pixels to the point. */
const PICTURE_PX = { width: 360, height: 504 };
const RETRY_MS = 2_000;

export class Deck {
  readonly group = new Group();
  private readonly bodies = new Map<number, CardBody>();
  /** By the picture's address. */
  private readonly textures = new Map<string, CanvasTexture>();
  private loading = 0;

  constructor(
    private art: CardArt,
    private readonly token: Tokens,
    /** Called when a picture has arrived. */
    private readonly changed: () => void,
  ) {}

  get moving(): boolean {
    return [...this.bodies.values()].some(({ moving }) => moving);
  }

  get complete(): boolean {
    return this.loading === 0;
  }

  show(berths: Berth[], art: CardArt, travel?: { eye: Eye; winner?: Spot }): void {
    this.art = art;
    const nowMs = performance.now();
    const gone = new Map(this.bodies);
    for (const berth of berths) {
      const { id } = berth.card;
      const body = this.bodies.get(id) ?? new CardBody(berth, this.textureOf(), this.token);
      body.moveTo(berth, travel && { ...travel, nowMs });
      if (!gone.delete(id)) this.group.add(body.mesh);
      this.bodies.set(id, body);
    }
    for (const [id, body] of gone) {
      discard(body.mesh);
      this.bodies.delete(id);
    }
  }

  advance(eye: Eye, nowMs: number): void {
    const used = new Set([this.textureOf()]);
    for (const body of this.bodies.values()) {
      body.advance(eye, nowMs);
      // A face that this seat does not know is a second back.
      const { face, back } = body.mesh.material.uniforms;
      face.value = this.textureOf(body.face);
      back.value = this.textureOf();
      used.add(this.textureOf(body.face));
    }
    this.keepOnly(used);
  }

  dispose(): void {
    discard(this.group);
    this.keepOnly(new Set());
  }

  private keepOnly(used: Set<CanvasTexture>): void {
    for (const [address, texture] of this.textures) {
      if (used.has(texture)) continue;
      texture.dispose();
      this.textures.delete(address);
    }
  }

  /** Plain ivory until its picture has come. */
  private textureOf(face?: string): CanvasTexture {
    const address = this.art.url(face);
    const known = this.textures.get(address);
    if (known) return known;

    const { width, height } = PICTURE_PX;
    const texture = paintedTexture(PICTURE_PX, (brush) => {
      brush.fillStyle = this.token("ivory");
      brush.fillRect(0, 0, width, height);
      void this.fetchPicture(face, address, (picture) => {
        brush.drawImage(picture, 0, 0, width, height);
        texture.needsUpdate = true;
      });
    });
    texture.colorSpace = NoColorSpace;
    this.textures.set(address, texture);
    return texture;
  }

  private async fetchPicture(
    face: string | undefined,
    address: string,
    paint: (picture: HTMLImageElement) => void,
  ) {
    this.loading++;
    do {
      const picture = await this.art.image(face).catch(() => undefined);
      if (picture) {
        paint(picture);
        break;
      }
      await new Promise((retry) => setTimeout(retry, RETRY_MS));
    } while (this.textures.has(address));
    this.loading--;
    this.changed();
  }
}
