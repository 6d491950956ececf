// Everything in an arena that moves, posed afresh for each frame.
import { type Box3, Color, Group, Matrix4, type Quaternion, Sphere, Vector3 } from "three";
import type { Tokens } from "../styles/tokens";
import type { Body, Layout } from "./layout";
import { placeOf } from "./models";
import type { Pose } from "./motion/frames";
import type { Playback } from "./motion/Playback";
import { Glints } from "./toys/Glints";
import { Pointers } from "./toys/Pointers";
import { Sparks } from "./toys/Sparks";
import { Toys } from "./toys/Toys";

export interface Marks {
  selected?: number;
  /** A body as it would be if it were let go now. */
  draft?: Body;
}

export interface Cues extends Marks {
  /** The vehicles whose goals and cargoes are pointed out. */
  guided: Body[];
  /** Real things are already in a camera's picture. */
  overPicture: boolean;
  facing: Quaternion;
}

const SEAT_COLOURS = 8;
/** The tokens are pale enough to write on. Paint is deeper. */
const PAINT = { saturation: 0.88, lightness: 0.5 };
const UNSCALED = new Vector3(1, 1, 1);
/** In a vehicle's lengths: a cargo that is nearer than this has been reached. */
const REACH = 0.7;
const RING_GAP_MM = 10;

const matrixOf = ({ position, turn }: Pose) => new Matrix4().compose(position, turn, UNSCALED);

function paintOf(token: string): Color {
  const { h } = new Color(token).getHSL({ h: 0, s: 0, l: 0 }, "srgb");
  return new Color().setHSL(h, PAINT.saturation, PAINT.lightness, "srgb");
}

export class Troupe {
  readonly sparks = new Sparks();
  private readonly glints = new Glints();
  private readonly pointers = new Pointers();
  readonly toys = new Toys(this.glints);
  readonly group = new Group().add(this.toys.group, this.pointers.group, this.glints.group);
  /** Where each body's model stands at this moment. */
  private readonly places = new Map<number, Matrix4>();
  private readonly paints: Color[];
  private readonly brass: Color;
  private readonly ivory: Color;

  constructor(
    private readonly playback: Playback,
    token: Tokens,
  ) {
    this.paints = Array.from({ length: SEAT_COLOURS }, (_, colour) => paintOf(token(`team-${colour}`)));
    this.brass = new Color(token("brass-light"));
    this.ivory = new Color(token("ivory"));
  }

  placeOf(body: Body): Matrix4 {
    return this.places.get(body.id) ?? placeOf(body, body.z);
  }

  /** In the body's own frame. */
  boundsOf({ model }: Pick<Body, "model">): Box3 {
    return this.toys.mouldOf(model).bounds;
  }

  topOf(body: Body): Vector3 {
    const bounds = this.boundsOf(body).clone().applyMatrix4(this.placeOf(body));
    return bounds.getCenter(new Vector3()).setZ(bounds.max.z);
  }

  /** The radius of the circle on the table that holds it. */
  reachOf(body: Pick<Body, "model">): number {
    const flat = this.boundsOf(body).clone();
    flat.min.z = flat.max.z = 0;
    return flat.getBoundingSphere(new Sphere()).radius;
  }

  /** Finds where every body is. It comes before `pose`, since the eye may follow one. */
  locate({ bodies }: Layout): void {
    this.places.clear();
    for (const { id, model } of bodies) {
      const [pose, first] = [this.playback.poseOf(id, 0), model.parts[0]];
      if (pose && first) this.places.set(id, matrixOf(pose).multiply(first.place.clone().invert()));
    }
  }

  pose({ bodies }: Layout, cues: Cues, nowMs: number): void {
    this.clear(cues.facing);
    for (const body of bodies) this.poseBody(body, cues.overPicture);
    const find = (id?: number) => bodies.find((body) => body.id === id);
    const pinned: Body[] = [];
    for (const vehicle of cues.guided) this.guide(vehicle, find(vehicle.goal), find(vehicle.cargo), pinned);
    const selected = find(cues.selected);
    if (cues.draft) this.poseStill(cues.draft, "ghost");
    if (cues.draft) this.ring(cues.draft, placeOf(cues.draft));
    else if (selected) this.ring(selected, this.placeOf(selected));
    this.sparks.draw(this.glints, this.playback.shots(), nowMs);
  }

  clear(facing: Quaternion): void {
    this.toys.clear();
    this.pointers.clear();
    this.glints.clear(facing);
  }

  /** As the tree has it, wherever its parts have got to. */
  poseStill(body: Body, look: "solid" | "ghost"): void {
    const { model } = body;
    for (const [number, { place }] of model.parts.entries())
      this.toys.add(model, number, placeOf(body, body.z).multiply(place), look, this.paintFor(body));
  }

  private paintFor({ colour }: Body): Color {
    return this.paints[colour ?? -1] ?? this.brass;
  }

  private poseBody(body: Body, overPicture: boolean): void {
    const { id, model } = body;
    const bodySeen = model.parts[0]?.real && this.playback.poseOf(id, 0)?.seen;
    for (const [number, part] of model.parts.entries()) {
      const pose = this.playback.poseOf(id, number);
      const place = pose ? matrixOf(pose) : this.placeOf(body).clone().multiply(part.place);
      const seen = part.wheel ? bodySeen : part.real && pose?.seen;
      this.toys.add(model, number, place, overPicture && seen ? "occluder" : "solid", this.paintFor(body));
    }
  }

  private ring(body: Body, place: Matrix4): void {
    const middle = this.boundsOf(body).getCenter(new Vector3()).applyMatrix4(place);
    this.pointers.ring(middle, this.reachOf(body) + RING_GAP_MM, this.brass);
  }

  private guide(vehicle: Body, goal: Body | undefined, cargo: Body | undefined, pinned: Body[]): void {
    const [from, reach, paint] = [this.topOf(vehicle), this.reachOf(vehicle), this.paintFor(vehicle)];
    const gapTo = (body: Body) => this.topOf(body).sub(from).setZ(0).length();
    const fetching = cargo && gapTo(cargo) > 2 * REACH * reach ? cargo : undefined;
    for (const target of [goal, fetching]) {
      if (!target) continue;
      const tier = pinned.filter((other) => other === target).length;
      const colour = target === goal ? paint : this.ivory;
      pinned.push(target);
      this.pointers.pin(this.topOf(target), tier, colour);
      this.pointers.ring(this.topOf(target), this.reachOf(target) + RING_GAP_MM * (1 + tier), colour);
    }
    const next = fetching ?? goal;
    if (next && gapTo(next) > 2.5 * reach)
      this.pointers.lead(from, this.topOf(next), reach, fetching ? this.ivory : paint);
  }
}
