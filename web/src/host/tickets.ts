// Carries tokens to another origin or device by a one-use ticket in the address's fragment.

import { type CameraTask, scansDrawing, showCamera } from "../device/camera";
import { type Errand, errand } from "../device/companion";
import { addKeys, anyToken, type Keys, keysFor } from "../device/keys";
import { changeSettings, leaning, type Settings, settings, viewMode } from "../device/settings";
import type { TablePage } from "../routes";
import { askJson, fetchHost } from "./http";

/** What a page opens once it has been moved to HTTPS. */
export type SecureTask = "ar" | "drawing" | "head" | CameraTask | Errand;

interface Luggage {
  code: string;
  keys: Keys;
  settings?: Settings;
}

async function issueTicket(luggage: Luggage): Promise<string | undefined> {
  const token = anyToken(luggage.keys);
  if (!token) return undefined;
  const body = { text: JSON.stringify(luggage) };
  return (await askJson<{ ticket: string }>(`/api/tickets?table=${luggage.code}`, { token, body })).ticket;
}

/** An address that gives these keys to the first device to open it. A page that films is reached over HTTPS. */
export async function addressForDevice(code: string, keys: Keys, page?: TablePage): Promise<string> {
  const [host, ticket = ""] = await Promise.all([fetchHost(), issueTicket({ code, keys })]);
  const origin = page === "station" || page === "scan" ? host.secure_url : host.url;
  return new URL(`/t/${code}${page ? `/${page}` : ""}#${new URLSearchParams({ ticket })}`, origin).href;
}

/** Reopens this page over HTTPS with this device's seats and settings. Explain the browser's warning first. */
export async function carryToSecureOrigin(code: string, view?: SecureTask): Promise<void> {
  const luggage = { code, keys: keysFor(code), settings: settings.get() };
  const [host, ticket] = await Promise.all([fetchHost(), issueTicket(luggage)]);
  const fragment = new URLSearchParams({ ...(ticket && { ticket }), ...(view && { view }) });
  location.assign(new URL(`${location.pathname}#${fragment}`, host.secure_url));
}

/** Takes in whatever the page's fragment brought, and clears it. Rejects if the ticket is spent. */
export async function unpackFragment(): Promise<void> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  const view = fragment.get("view");
  if (view === "ar") viewMode.set(view);
  if (view === "drawing") scansDrawing.set(true);
  if (view === "head") {
    viewMode.set("3d");
    leaning.set(view);
  }
  if (view === "station" || view === "scan") showCamera(view);
  if (view === "devices" || view === "motion") errand.set(view);
  const ticket = fragment.get("ticket");
  if (!ticket) return;
  const { text } = await askJson<{ text: string }>("/api/tickets/redeem", { body: { ticket } });
  const luggage: Luggage = JSON.parse(text);
  addKeys(luggage.code, luggage.keys);
  if (luggage.settings) changeSettings(luggage.settings);
}
