// Draws an arena on a canvas, and only while something in it moves.
import type { Mask } from "feltwork-tracker";
import { Group, MathUtils, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from "three";
import { prefersStillness } from "../device/settings";
import { Leaner } from "../leaning/Leaner";
import { leant } from "../leaning/projection";
import type { Area } from "../play/surface";
import { aim, type Eye, eyeBetween, type Size } from "../scene/eye";
import { Fittings } from "../scene/Fittings";
import { discard, room } from "../scene/furniture";
import { type Tokens, tokensOf } from "../styles/tokens";
import { middleOfPane, paneEye } from "./aiming/pane";
import { Chase, fitted, overviewEye, portraitEye, straightenedEye } from "./cameras/eyes";
import { aimOneEye, aimOneEyeOverPicture } from "./cameras/stereo";
import type { Body, Layout } from "./layout";
import type { Model } from "./models";
import type { Playback } from "./motion/Playback";
import { soundBumps } from "./sounds";
import { type Marks, Troupe } from "./Troupe";
import { feltTable, lights, obstacles, realTable } from "./toys/ground";
import { Stencil } from "./toys/Stencil";

export interface Showing {
  layout: Layout;
  /** The part of the canvas that no bar covers. */
  area: Area;
  chased?: Body;
  guided: Body[];
  stereo: boolean;
  /** A phone's camera is behind the canvas, so the table needs no room. */
  overCamera: boolean;
  /** Where the camera is whose straightened picture fills the area. */
  station?: Vector3;
}

/** A tracked camera's eye, for a surface that its picture covers. */
export type Sight = (surface: Size) => Eye;

const GLIDE_MS = 550;
const MOST_PIXEL_RATIO = 2;
const HEADROOM_SHARE = 0.7;
const PORTRAIT_PX = 128;

export class ArenaScene {
  readonly troupe: Troupe;
  /** That of the last frame. */
  eye?: Eye;
  readonly leaner = new Leaner(() => this.request());
  /** The eye before it leans. */
  private upright?: Eye;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera();
  private readonly scenery = new Group();
  private readonly fittings = new Fittings(this.scenery);
  private readonly lighting = new Fittings(this.scene);
  private readonly hands = new Stencil();
  private readonly resizing = new ResizeObserver(() => this.request());
  private readonly watchers = new Set<(eye: Eye) => void>();
  private readonly token: Tokens;
  private showing?: Showing;
  private marks: Marks = {};
  private sight?: Sight;
  private chase = new Chase();
  private glide?: { from: Eye; startMs: number };
  private frame?: number;
  private disposed = false;

  /** Throws where there is no WebGL 2. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly playback: Playback,
  ) {
    this.renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true, stencil: true });
    Object.assign(this.renderer.shadowMap, { enabled: true, autoUpdate: false });
    this.token = tokensOf(canvas);
    this.troupe = new Troupe(playback, this.token);
    this.scene.add(this.scenery, this.troupe.group);
    this.scenery.add(this.hands.mesh);
    this.resizing.observe(canvas);
  }

  show(showing: Showing): void {
    const before = this.showing;
    this.showing = showing;
    const { models, bodies } = showing.layout;
    if (before?.layout !== showing.layout)
      this.troupe.toys.keepOnly([...models, ...bodies.map(({ model }) => model)]);
    if (before?.chased?.id !== showing.chased?.id) this.chase = new Chase(showing.chased?.model.drive);
    const framing = (shown?: Showing) => JSON.stringify([shown?.chased?.id, shown?.area]);
    if (framing(before) !== framing(showing)) this.startGlide();
    this.request();
  }

  mark(marks: Marks): void {
    this.marks = marks;
    this.request();
  }

  /** Nothing is drawn where the mask is set, which covers the station's picture. */
  hideBehind(mask?: Mask): void {
    this.hands.show(mask);
    this.request();
  }

  /** Draws at once, so that the arena reaches the screen together with the camera's frame. */
  seeThrough(sight: Sight): void {
    this.sight = sight;
    this.draw();
  }

  loseSight(): void {
    if (!this.sight) return;
    this.sight = undefined;
    this.startGlide();
    this.request();
  }

  /** Calls back after each frame. Returns a function that stops it. */
  watch(drawn: (eye: Eye) => void): () => void {
    this.watchers.add(drawn);
    if (this.eye) drawn(this.eye);
    return () => this.watchers.delete(drawn);
  }

  request(): void {
    if (this.disposed) return;
    this.canvas.setAttribute("aria-busy", "true");
    this.frame ??= requestAnimationFrame(() => this.draw());
  }

  /** Paints each model alone on a canvas of its own. They are drawn on this one, which is then drawn again. */
  portray(sittings: { model: Model; easel: HTMLCanvasElement }[]): void {
    const { renderer, troupe, canvas, showing } = this;
    if (!showing || this.disposed) return;
    const square = { x: 0, y: 0, width: PORTRAIT_PX, height: PORTRAIT_PX };
    this.furnish(showing);
    this.sizeCanvas();
    this.scenery.visible = false;
    for (const { model, easel } of sittings) {
      const { min, max } = troupe.boundsOf({ model });
      const eye = portraitEye(min, max, square);
      troupe.clear(eye.turn);
      troupe.poseStill({ id: -1, model, x: 0, y: 0, z: 0, angle: 0, held: false, armed: false }, "solid");
      aim(this.camera, eye, square);
      renderer.shadowMap.needsUpdate = true;
      renderer.setViewport(0, canvas.height - PORTRAIT_PX, PORTRAIT_PX, PORTRAIT_PX);
      renderer.render(this.scene, this.camera);
      easel.width = easel.height = PORTRAIT_PX;
      easel.getContext("2d")?.drawImage(canvas, 0, 0);
    }
    this.scenery.visible = true;
    this.draw();
  }

  dispose(): void {
    this.disposed = true;
    cancelAnimationFrame(this.frame ?? 0);
    this.resizing.disconnect();
    this.troupe.toys.dispose();
    discard(this.scene);
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  private startGlide(): void {
    if (this.upright && !prefersStillness()) this.glide = { from: this.upright, startMs: performance.now() };
  }

  private isOverPicture({ station }: Showing): boolean {
    return this.sight !== undefined || station !== undefined;
  }

  private furnish(showing: Showing): void {
    const { fittings, token } = this;
    const { felt, pane, obstacles: all } = showing.layout;
    const real = this.isOverPicture(showing);
    this.lighting.fit("lights", { ...felt, upright: pane !== undefined }, lights);
    fittings.fit("felt", !real && felt, () => feltTable(felt, token));
    fittings.fit("room", !real && !showing.overCamera && felt, () => room(felt, token));
    fittings.fit("real table", real && felt, () => realTable(felt, token));
    fittings.fit("obstacles", { all, real }, () => obstacles(all, real, this.troupe.toys.finishes));
    this.hands.mesh.scale.set(felt.width, felt.height, 1);
  }

  private eyeAt(
    { layout: { felt, pane, models }, area: free, chased, station, stereo }: Showing,
    surface: Size,
    nowMs: number,
  ) {
    const area = stereo ? { x: 0, y: 0, ...surface } : free;
    const fixed = this.sight?.(surface) ?? (station && straightenedEye(station, felt, fitted(felt, area)));
    if (fixed || (this.glide && nowMs >= this.glide.startMs + GLIDE_MS)) this.glide = undefined;
    this.chase.settled ||= Boolean(fixed);
    if (fixed) return fixed;
    const goal = chased
      ? this.chase.eye(this.troupe.placeOf(chased), 2 * this.troupe.reachOf(chased), area, nowMs)
      : ((pane && paneEye(pane, area)) ?? overviewEye(felt, this.headroomFor(models), area));
    if (!this.glide) return goal;
    return eyeBetween(this.glide.from, goal, MathUtils.smoothstep(nowMs - this.glide.startMs, 0, GLIDE_MS));
  }

  /** The point through which the screen passes, when the eye leans. */
  private onGlass({ layout: { pane }, chased }: Showing): Vector3 {
    if (chased) return new Vector3().setFromMatrixPosition(this.troupe.placeOf(chased));
    return pane ? middleOfPane(pane) : new Vector3();
  }

  /** Things seldom stand at the very edge, so the tallest need not wholly fit there. */
  private headroomFor(models: Model[]): number {
    return HEADROOM_SHARE * Math.max(0, ...models.map((model) => this.troupe.boundsOf({ model }).max.z));
  }

  private sizeCanvas(): void {
    const { canvas } = this;
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const [width, height] = [Math.round(canvas.clientWidth * ratio), Math.round(canvas.clientHeight * ratio)];
    if (width !== canvas.width || height !== canvas.height) this.renderer.setSize(width, height, false);
  }

  private render({ stereo }: Showing, eye: Eye, surface: Size): void {
    const { renderer, camera, canvas } = this;
    const sides = stereo ? [-1, 1] : [0];
    const width = Math.ceil(canvas.width / sides.length);
    renderer.shadowMap.needsUpdate = true;
    for (const [index, side] of sides.entries()) {
      (this.sight ? aimOneEyeOverPicture : aimOneEye)(camera, eye, side, surface);
      renderer.autoClear = index === 0;
      renderer.setViewport(index * width, 0, width, canvas.height);
      renderer.render(this.scene, camera);
    }
    renderer.autoClear = true;
  }

  private draw(): void {
    cancelAnimationFrame(this.frame ?? 0);
    this.frame = undefined;
    const { showing, troupe, playback, canvas } = this;
    if (!showing || this.disposed || canvas.clientWidth === 0) return;
    const { layout, guided, stereo } = showing;
    const nowMs = performance.now();
    const bumps = playback.advance(nowMs);
    soundBumps(bumps);
    if (!prefersStillness()) for (const bump of bumps) troupe.sparks.burst(bump, nowMs);

    const surface = { width: canvas.clientWidth / (stereo ? 2 : 1), height: canvas.clientHeight };
    troupe.locate(layout);
    const lean = this.leaner.advance(nowMs);
    this.upright = this.eyeAt(showing, surface, nowMs);
    const eye = this.isOverPicture(showing) ? this.upright : leant(this.upright, this.onGlass(showing), lean);
    this.eye = eye;
    this.sizeCanvas();
    this.furnish(showing);
    troupe.pose(
      layout,
      { ...this.marks, guided, overPicture: this.isOverPicture(showing), facing: eye.turn },
      nowMs,
    );
    this.render(showing, eye, surface);
    for (const drawn of this.watchers) drawn(eye);
    const travels = this.glide || !this.chase.settled || this.leaner.moving;
    if (playback.moving || troupe.sparks.flying || travels) this.request();
    else canvas.setAttribute("aria-busy", "false");
  }
}
