// Draws the table on a canvas, and only when something has changed.
import { MathUtils, PerspectiveCamera, Scene, type Vector2, Vector3, WebGLRenderer } from "three";
import { prefersStillness } from "../device/settings";
import { Leaner } from "../leaning/Leaner";
import { leant } from "../leaning/projection";
import { type Tokens, tokensOf } from "../styles/tokens";
import type { Sights } from "../world/figures";
import { chairEye, type Glance } from "./chair";
import { Deck } from "./Deck";
import { aim, type Eye, eyeBetween, type Size, turnOf } from "./eye";
import { Fittings } from "./Fittings";
import { discard, lamps, room, table, tacks } from "./furniture";
import { type Pad, padsOnFelt } from "./pads";
import { scorePaper } from "./paper";
import { holdBefore, ownRack, racksOnTable } from "./racks";
import type { Setting } from "./setting";
import { boardTexture, gameBoards } from "./solids";
import type { Berth } from "./stances";
import { Textures } from "./Textures";

/** A view of the table from outside the scene, as through a camera. */
export interface Sight {
  eye(surface: Size): Eye;
  /** Where the corners of whatever the table stands on are. */
  corners: Vector2[];
}

export interface Showing extends Setting {
  hand: Berth[];
  /** The ids of the things over which buttons lie. */
  targets: number[];
  sights: Sights;
  /** The table stands in the camera's picture, and needs no room of its own. */
  overCamera: boolean;
}

const GLIDE_MS = 450;
/** A camera's picture is drawn on all the time, so it gets fewer pixels. */
const MOST_PIXEL_RATIO = { still: 3, overCamera: 2 };

export class TableScene {
  readonly leaner = new Leaner(() => this.request());
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene().add(...lamps());
  private readonly camera = new PerspectiveCamera();
  private readonly resizing = new ResizeObserver(() => this.resized());
  private readonly token: Tokens;
  private readonly fittings = new Fittings(this.scene);
  private readonly textures: Textures;
  private readonly deck: Deck;
  private showing?: Showing;
  private surface: Size;
  private sight?: Sight;
  private pads: Pad[] = [];
  private glance?: Glance;
  private glide?: { from: Eye; startMs: number };
  private eye?: Eye;
  /** The same, before it leans. */
  private upright?: Eye;
  private fontsLoaded = 0;
  private frame?: number;
  private disposed = false;

  /** Throws where there is no WebGL 2. `drawn` is called after each frame. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly drawn: (eye: Eye, showing: Showing) => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true });
    this.token = tokensOf(canvas);
    this.textures = new Textures(this.token, () => this.request());
    this.deck = new Deck(this.textures, this.token);
    this.scene.add(this.deck.group);
    this.surface = { width: canvas.clientWidth, height: canvas.clientHeight };
    this.resizing.observe(canvas);
    document.fonts.addEventListener("loadingdone", this.rewrite);
  }

  show(showing: Showing): void {
    const before = this.showing;
    this.showing = showing;
    // Seen from another seat it is another picture, not a movement of the cards.
    const still = prefersStillness() || before?.chair.bearing !== showing.chair.bearing;
    const travel = this.eye && !still ? { eye: this.eye, winner: showing.winner } : undefined;
    this.deck.show([...showing.berths, ...showing.hand], showing.art, travel);
    this.request();
  }

  /** Moves the head; with no glance it settles back. */
  lookAround(glance?: Glance): void {
    this.glance = glance;
    if (!glance) this.startGlide();
    this.request();
  }

  /** Draws at once, so that the table reaches the screen together with the camera's frame. */
  seeThrough(sight: Sight): void {
    this.sight = sight;
    this.glide = undefined;
    this.draw();
  }

  seesThrough(sight: Sight): boolean {
    return sight === this.sight;
  }

  showPads(pads: Pad[]): void {
    if (JSON.stringify(pads) === JSON.stringify(this.pads)) return;
    this.pads = pads;
    this.request();
  }

  returnToChair(): void {
    if (!this.sight) return;
    this.sight = undefined;
    this.startGlide();
    this.request();
  }

  dispose(): void {
    this.disposed = true;
    cancelAnimationFrame(this.frame ?? 0);
    this.resizing.disconnect();
    document.fonts.removeEventListener("loadingdone", this.rewrite);
    this.textures.dispose();
    discard(this.scene);
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  /** The paper may have been written before its typefaces came. */
  private readonly rewrite = () => {
    this.fontsLoaded++;
    this.request();
  };

  private resized(): void {
    this.surface = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    this.request();
  }

  private startGlide(): void {
    if (this.upright && !prefersStillness()) this.glide = { from: this.upright, startMs: performance.now() };
  }

  private request(): void {
    if (this.disposed) return;
    this.canvas.setAttribute("aria-busy", "true");
    this.frame ??= requestAnimationFrame(() => this.draw());
  }

  private furnish(
    { chair: { felt }, askew, boards, stands, paper, ownRack: own, overCamera, art }: Showing,
    eye: Eye,
  ): void {
    const { token, textures, fittings, fontsLoaded } = this;
    fittings.fit("table", felt, () => table(felt, token))?.quaternion.copy(turnOf(askew));
    fittings.fit("room", !overCamera && felt, () => room(felt, token))?.quaternion.copy(turnOf(askew));
    fittings.fit("boards", boards, () => gameBoards(boards, textures, token));
    // Asking for them keeps them through the sweep.
    for (const board of boards) boardTexture(board, textures);
    fittings.fit("tacks", this.sight?.corners, (corners) => tacks(corners, token));
    fittings.fit("pads", this.pads, (pads) => padsOnFelt(pads, token));
    fittings.fit("racks", stands, () => racksOnTable(stands, token));
    const written = paper && { ...paper, fontsLoaded, inks: art.inks };
    fittings.fit("paper", written, (from) => scorePaper(from, token));
    const rack = fittings.fit("own rack", own?.area, (area) => ownRack(area, token));
    if (rack && own) holdBefore(eye, rack, own);
  }

  private eyeAt({ chair }: Showing, nowMs: number): Eye {
    const goal = this.sight?.eye(this.surface) ?? chairEye(chair, this.glance);
    if (this.glide && nowMs >= this.glide.startMs + GLIDE_MS) this.glide = undefined;
    if (!this.glide) return goal;
    return eyeBetween(this.glide.from, goal, MathUtils.smoothstep(nowMs - this.glide.startMs, 0, GLIDE_MS));
  }

  private sizeCanvas({ overCamera }: Showing): void {
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO[overCamera ? "overCamera" : "still"]);
    const [width, height] = [Math.round(this.surface.width * ratio), Math.round(this.surface.height * ratio)];
    if (width !== this.canvas.width || height !== this.canvas.height)
      this.renderer.setSize(width, height, false);
  }

  private draw(): void {
    cancelAnimationFrame(this.frame ?? 0);
    this.frame = undefined;
    const { showing, deck } = this;
    if (!showing || this.disposed) return;
    const nowMs = performance.now();
    const lean = this.leaner.advance(nowMs);
    this.upright = this.eyeAt(showing, nowMs);
    // The glass passes through the middle of the table, whose near half so stands out of the screen.
    const eye = this.sight ? this.upright : leant(this.upright, new Vector3(), lean);
    this.eye = eye;
    this.sizeCanvas(showing);
    this.furnish(showing, eye);
    deck.advance(eye, nowMs);
    this.textures.sweep();
    aim(this.camera, eye, this.surface);
    this.renderer.render(this.scene, this.camera);
    this.drawn(eye, showing);
    if (deck.moving || this.glide || this.leaner.moving) this.request();
    else this.canvas.setAttribute("aria-busy", String(!this.textures.complete));
  }
}
