// Looks for the table's picture, and for the printed markers whenever the picture is not in sight.
import { Refusal, type Target, type Tracker } from "feltwork-tracker";
import type { Flaw, Job, MatPicture, Sighting } from "./sighting";

/** While neither is in sight, a table with a picture looks for the markers in one frame of so many. */
const FRAMES_PER_MARKER_SEARCH = 4;

export class MatFinder {
  flaw?: Flaw;
  private target?: Target;
  private onMarkers = false;
  private misses = 0;

  constructor(private readonly tracker: Tracker) {}

  /** A picture that cannot be read or tracked leaves the markers. */
  async learn(picture?: MatPicture): Promise<void> {
    this.tracker.clearTargets();
    this.target = undefined;
    this.onMarkers = false;
    this.flaw = undefined;
    if (!picture) return;
    const image = await createImageBitmap(picture.file).catch(() => undefined);
    if (!image) {
      this.flaw = "damaged";
      return;
    }
    try {
      this.target = this.tracker.addTarget(image, picture);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    } finally {
      image.close();
    }
    if (!this.target?.rating) this.flaw = "untrackable";
  }

  async find(job: Job): Promise<Sighting | undefined> {
    const { target } = this;
    if (!target || this.onMarkers) return this.findMarkers(job);
    const sighting = await this.findPicture(target, job);
    if (sighting) return sighting;
    return ++this.misses % FRAMES_PER_MARKER_SEARCH === 0 ? this.findMarkers(job) : undefined;
  }

  private async findPicture(target: Target, job: Job): Promise<Sighting | undefined> {
    const watched = (job.buttons ?? []).map(({ verb, region }) => ({ verb, number: target.button(region) }));
    const sighting = (await this.tracker.track(job.frame, job)).get(target);
    if (!sighting) return undefined;
    const covered = watched.flatMap(({ verb, number }) =>
      number === undefined ? [] : [[verb, sighting.held.includes(number)] as const],
    );
    return { ...sighting, of: "picture", mirrored: false, covered: new Map(covered) };
  }

  private async findMarkers(job: Job): Promise<Sighting | undefined> {
    const sighting = await this.tracker.trackMat(job.frame, job);
    this.onMarkers = sighting !== undefined;
    return sighting && { ...sighting, of: "markers", still: true, covered: new Map() };
  }
}
