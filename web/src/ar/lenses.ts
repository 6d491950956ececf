// Finding and opening a camera: the one that the player chose, or else the main one on the back, or the front one for a head.
import { ArFailure, type Quarry, type Trouble } from "./sighting";

export interface Lens {
  deviceId: string;
  label: string;
}

export interface Lenses {
  all: Lens[];
  /** The id of the one that is filming. */
  open?: string;
}

/** Uncropped, to keep as much in sight as the lens allows. A card's markers are far smaller than the mat's. */
const PICTURES = {
  mat: { width: 1280, height: 720, frameRate: 30, resizeMode: "none" },
  drawing: { width: 1280, height: 960, frameRate: 30, resizeMode: "none" },
  markers: { width: 1920, height: 1080, frameRate: 30, resizeMode: "none" },
  head: { width: 640, height: 480, frameRate: 60 },
};

/** Android names its cameras like this in every language, and gives the main one the lowest number. */
const ANDROID_REAR = /^camera2? (\d+), facing back/;

const TROUBLES: Record<string, Trouble> = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "no_camera",
  OverconstrainedError: "no_camera",
};

/** Undefined where the names do not tell: iOS gives its main lens to whoever asks for the rear. */
export function mainLens(lenses: Lens[]): Lens | undefined {
  const numberOf = ({ label }: Lens) => Number(ANDROID_REAR.exec(label)?.[1]);
  return lenses.filter((lens) => numberOf(lens) >= 0).sort((a, b) => numberOf(a) - numberOf(b))[0];
}

/** They have names and ids only once the player has allowed the camera. */
async function listLenses(): Promise<Lens[]> {
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices.filter(({ kind, deviceId }) => kind === "videoinput" && deviceId);
}

export function lensOf(stream: MediaStream): string | undefined {
  return stream.getVideoTracks()[0]?.getSettings().deviceId;
}

/** A camera that is filming for AR. */
export class OpenLens {
  private readonly track?: MediaStreamTrack;
  private readonly settings: MediaTrackSettings;
  private scale = 1;

  constructor(stream: MediaStream) {
    [this.track] = stream.getVideoTracks();
    this.settings = this.track?.getSettings() ?? {};
  }

  get facing(): "user" | "environment" {
    return this.settings.facingMode === "user" ? "user" : "environment";
  }

  /** Asks for frames of the same shape with no longer a side. A camera that will not is left as it is. */
  limitTo(side: number): void {
    const { width = side, height = side } = this.settings;
    const longer = Math.max(width, height);
    const scale = Math.min(1, side / longer);
    if (scale === this.scale) return;
    this.scale = scale;
    // The width is the sensor's, which lies on its side however the phone is held. With a height too, it may crop.
    const wanted = {
      ...PICTURES.mat,
      width: Math.round(longer * scale),
      height: undefined,
      resizeMode: "crop-and-scale",
    };
    this.track?.applyConstraints(wanted).catch(() => undefined);
  }
}

export async function lensesWith(stream: MediaStream): Promise<Lenses> {
  return { all: await listLenses(), open: lensOf(stream) };
}

export function closeLens(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

function open(seeks: Quarry, deviceId?: string): Promise<MediaStream> {
  const which = deviceId
    ? { deviceId: { exact: deviceId } }
    : { facingMode: seeks === "head" ? "user" : "environment" };
  return navigator.mediaDevices.getUserMedia({ video: { ...PICTURES[seeks], ...which } });
}

async function openMain(seeks: Quarry): Promise<MediaStream> {
  if (seeks === "head") return open(seeks);
  const stream = await open(seeks, mainLens(await listLenses())?.deviceId);
  const main = mainLens(await listLenses());
  if (!main || main.deviceId === lensOf(stream)) return stream;
  // Many phones open only one camera at a time.
  closeLens(stream);
  return open(seeks, main.deviceId);
}

function troubleOf(error: unknown): Trouble {
  return TROUBLES[(error as Partial<Error> | undefined)?.name ?? ""] ?? "busy";
}

/** A chosen camera that has gone or will not open gives way to the main one. Rejects with an `ArFailure`. */
export async function openLens(chosen: string, seeks: Quarry): Promise<MediaStream> {
  if (!navigator.mediaDevices) throw new ArFailure("no_camera");
  const orMain = (error: unknown) =>
    troubleOf(error) === "refused" ? Promise.reject(error) : openMain(seeks);
  try {
    return await (chosen ? open(seeks, chosen).catch(orMain) : openMain(seeks));
  } catch (error) {
    throw new ArFailure(troubleOf(error));
  }
}
