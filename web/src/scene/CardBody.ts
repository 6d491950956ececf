// One card, die or piece in the scene. Wherever it is told to be, it travels there from wherever it has got to.
import { Color, MathUtils, Matrix4, Mesh, Vector4 } from "three";
import { CARD, extentOf, mix, routeOf } from "../layout/arrange";
import { isTwentySided } from "../pictures/dice";
import type { Picture } from "../pictures/picture";
import type { Tokens } from "../styles/tokens";
import type { Spot } from "../world/zones";
import { type Eye, pointOf, turnOf } from "./eye";
import { roundedSheet } from "./furniture";
import { cardMaterial, edging, shadow } from "./shading";
import { shapeOf, solidOf } from "./solids";
import type { Berth, Stance } from "./stances";
import type { Textures } from "./Textures";
import { twentyFace } from "./twenty";

interface Look {
  /** None for a face that this seat does not know. */
  front?: Picture;
  back: Picture;
  /** Of the sides of a die or piece. */
  colour: string;
}

interface Journey {
  at(eye: Eye, progress: number): Stance;
  startMs: number;
  lengthMs: number;
  /** Set while the card passes between the table and the own hand. */
  layer?: number;
}

/** Where the own hand begins in the order of drawing; its rack's ledge comes after the cards. */
export const HAND_ORDER = { board: 10, cards: 20, ledge: 5_000, held: 6_000 };

const BAND_MM = { playable: 1.7, focused: 3 };
const REFUSED_SHADE = 0.4;
/** Many cards lie on one another in a pile or on a rack, and their shadows add up. */
const DARKNESS = {
  pile: { edge: 0.1, shadow: 0.1 },
  fan: { edge: 0.34, shadow: 0.24 },
  loose: { edge: 0.36, shadow: 0.55 },
};
/** The share of a journey within which a card is tipped and turned over. */
const TIPPING_SHARE = 0.55;
/** Cards that are raised to clear the felt keep this share of their height, and so their order. */
const STACKED_SHARE = 0.15;

function tinted(colour: string, amount: number): Vector4 {
  const { r, g, b } = new Color(colour).convertLinearToSRGB();
  return new Vector4(r, g, b, amount);
}

export class CardBody {
  readonly mesh;
  private readonly edging;
  private readonly shadow;
  private readonly solid;
  private journey?: Journey;
  /** A card that is being turned down keeps its face until it has arrived. */
  private face?: Picture;

  constructor(
    private berth: Berth,
    private look: Look,
    private readonly textures: Textures,
    private readonly token: Tokens,
  ) {
    const { piece } = berth;
    const extent = extentOf(piece);
    const twenty = isTwentySided(piece.node);
    const corner = twenty ? extent.width / 2 : shapeOf(piece.kind).corner;
    this.edging = edging(extent, corner);
    this.edging.visible = !twenty;
    this.shadow = shadow(extent, 0, corner);
    this.solid = solidOf(piece);
    this.mesh = new Mesh(
      twenty ? twentyFace() : roundedSheet(extent, corner),
      cardMaterial(textures.of(look.back)),
    );
    this.mesh.add(this.edging, this.shadow, ...(this.solid ? [this.solid] : []));
    this.dress();
  }

  get moving(): boolean {
    return this.journey !== undefined;
  }

  /** Without `travel` the card is simply there. `winner` is where the player who has just taken a trick sits. */
  moveTo(berth: Berth, look: Look, travel?: { eye: Eye; nowMs: number; winner?: Spot }): void {
    const before = this.berth;
    this.berth = berth;
    this.look = look;
    if (!travel || berth.tone === "held") this.journey = undefined;
    else if (berth.key !== before.key) {
      const [interrupted, progress] = [this.journey, this.progress(travel.nowMs)];
      const origin = (eye: Eye) => interrupted?.at(eye, progress) ?? before.stance(eye);
      const route = (from: Stance, to: Stance) =>
        routeOf({ ...before, ...from }, { ...berth, ...to }, travel.winner);
      const at = (eye: Eye, share: number): Stance => {
        const [from, to] = [origin(eye), berth.stance(eye)];
        const tipped = MathUtils.smoothstep(share, 0, TIPPING_SHARE);
        const turned = travel.winner ? MathUtils.smoothstep(share, 1 - TIPPING_SHARE, 1) : tipped;
        const tip = from.tip.clone().slerp(to.tip, tipped);
        return {
          ...route(from, to)[0](share),
          tip,
          over: mix(from.over, to.over, turned),
          size: mix(from.size, to.size, turned),
        };
      };
      const [, lengthMs] = route(origin(travel.eye), berth.stance(travel.eye));
      this.journey = { at, lengthMs, startMs: travel.nowMs, layer: before.layer };
    }
    this.dress();
  }

  /** Puts the card where it is at this moment. */
  advance(eye: Eye, nowMs: number): void {
    const progress = this.progress(nowMs);
    if (this.journey && progress === 1) {
      this.journey = undefined;
      this.dress();
    }
    const stance = this.journey?.at(eye, progress) ?? this.berth.stance(eye);
    const { mesh, textures, look } = this;
    // A face that this seat does not know is a second back.
    mesh.material.uniforms.face.value = textures.of(this.face ?? look.back);
    mesh.material.uniforms.back.value = textures.of(look.back);
    mesh.position.copy(pointOf(stance));
    mesh.quaternion.copy(turnOf(stance.angle).multiply(stance.tip));
    mesh.scale.setScalar(stance.size);
    mesh.rotateY(Math.PI * stance.over);
    if (!this.journey || !mesh.material.depthTest) return;
    mesh.position.z = Math.max(stance.height, stance.size * this.clearance() + STACKED_SHARE * stance.height);
  }

  /** How high the card's middle must be for its corners to clear the felt. */
  private clearance(): number {
    const { elements } = new Matrix4().makeRotationFromQuaternion(this.mesh.quaternion);
    return (Math.abs(elements[2]) * CARD.width + Math.abs(elements[6]) * CARD.height) / 2;
  }

  private progress(nowMs: number): number {
    return this.journey ? MathUtils.clamp((nowMs - this.journey.startMs) / this.journey.lengthMs, 0, 1) : 1;
  }

  private dress(): void {
    const { berth, journey, mesh, token } = this;
    const { zone, piece } = berth;
    const tone = berth.tone ?? (this.solid && piece.shown ? "focused" : undefined);
    this.face = this.look.front ?? (journey && this.face);
    this.solid?.material.color.set(this.look.colour);

    const layer = berth.layer ?? journey?.layer;
    const resting = berth.layer !== undefined && tone !== "held";
    const order = layer === undefined ? 0 : (resting ? HAND_ORDER.cards : HAND_ORDER.held) + 2 * layer;
    mesh.renderOrder = order;
    this.edging.renderOrder = order + 1;
    mesh.material.depthTest = layer === undefined;
    this.edging.material.depthTest = layer === undefined;
    this.shadow.visible = !resting;
    if (this.solid) this.solid.visible = layer === undefined;

    const darkness =
      zone.arrange === "pile" || zone.arrange === "fan" ? DARKNESS[zone.arrange] : DARKNESS.loose;
    const band = tone === "playable" || tone === "focused" ? BAND_MM[tone] : 0;
    mesh.material.uniforms.lit.value = berth.layer === undefined;
    mesh.material.uniforms.shade.value = tinted(token("felt-dark"), tone === "refused" ? REFUSED_SHADE : 0);
    this.edging.material.uniforms.band.value = tinted(token(tone === "focused" ? "blue" : "brass"), band);
    this.edging.material.uniforms.darkness.value = darkness.edge;
    this.shadow.material.uniforms.darkness.value = darkness.shadow;
  }
}
