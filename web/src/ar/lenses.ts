// Finding and opening a camera: the one that the player chose, or else the main one on the back.
import { ArFailure, type Trouble } from "./sighting";

export interface Lens {
  deviceId: string;
  label: string;
}

/** Uncropped, to keep as much of the mat in sight as the lens allows. */
const PICTURE = { width: 1280, height: 720, frameRate: 30, resizeMode: "none" };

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
export async function listLenses(): Promise<Lens[]> {
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices.filter(({ kind, deviceId }) => kind === "videoinput" && deviceId);
}

export function lensOf(stream: MediaStream): string | undefined {
  return stream.getVideoTracks()[0]?.getSettings().deviceId;
}

export function closeLens(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

function open(deviceId?: string): Promise<MediaStream> {
  const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: "environment" };
  return navigator.mediaDevices.getUserMedia({ video: { ...PICTURE, ...which } });
}

async function openMain(): Promise<MediaStream> {
  const stream = await open(mainLens(await listLenses())?.deviceId);
  const main = mainLens(await listLenses());
  if (!main || main.deviceId === lensOf(stream)) return stream;
  // Many phones open only one camera at a time.
  closeLens(stream);
  return open(main.deviceId);
}

function troubleOf(error: unknown): Trouble {
  return TROUBLES[(error as Partial<Error> | undefined)?.name ?? ""] ?? "busy";
}

/** A chosen camera that has gone or will not open gives way to the main one. Rejects with an `ArFailure`. */
export async function openLens(chosen: string): Promise<MediaStream> {
  if (!navigator.mediaDevices) throw new ArFailure("no_camera");
  const orMain = (error: unknown) => (troubleOf(error) === "refused" ? Promise.reject(error) : openMain());
  try {
    return await (chosen ? open(chosen).catch(orMain) : openMain());
  } catch (error) {
    throw new ArFailure(troubleOf(error));
  }
}
