// Carries tokens to another origin or device by a one-use ticket in the address's fragment.
import { addKeys, type Keys, keysFor } from "../device/keys";
import { changeSettings, type Settings, settings, type ViewMode, viewMode } from "../device/settings";
import { askJson, fetchHost } from "./http";

interface Luggage {
  code: string;
  keys: Keys;
  settings?: Settings;
}

async function issueTicket(luggage: Luggage): Promise<string | undefined> {
  const token = luggage.keys.seats[0] ?? luggage.keys.owner;
  if (!token) return undefined;
  const body = { text: JSON.stringify(luggage) };
  return (await askJson<{ ticket: string }>(`/api/tickets?table=${luggage.code}`, { token, body })).ticket;
}

/** An address that gives these keys to the first device to open it. */
export async function addressForDevice(code: string, keys: Keys): Promise<string> {
  const [host, ticket = ""] = await Promise.all([fetchHost(), issueTicket({ code, keys })]);
  return new URL(`/t/${code}#${new URLSearchParams({ ticket })}`, host.url).href;
}

/** Reopens this page over HTTPS with this device's seats and settings. Explain the browser's warning first. */
export async function carryToSecureOrigin(code: string, view?: ViewMode): Promise<void> {
  const luggage = { code, keys: keysFor(code), settings: settings.get() };
  const [host, ticket] = await Promise.all([fetchHost(), issueTicket(luggage)]);
  const fragment = new URLSearchParams({ ...(ticket && { ticket }), ...(view && { view }) });
  location.assign(new URL(`${location.pathname}#${fragment}`, host.secure_url));
}

/** Takes in whatever the page's fragment brought, and clears it. Rejects if the ticket is spent. */
export async function unpackFragment(): Promise<void> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  if (fragment.get("view") === "ar") viewMode.set("ar");
  const ticket = fragment.get("ticket");
  if (!ticket) return;
  const { text } = await askJson<{ text: string }>("/api/tickets/redeem", { body: { ticket } });
  const luggage: Luggage = JSON.parse(text);
  addKeys(luggage.code, luggage.keys);
  if (luggage.settings) changeSettings(luggage.settings);
}
