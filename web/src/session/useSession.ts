// This device at one table: its seats, its ownership, and whose hand may be on the screen.
import { useState } from "react";
import { type Keys, uncover } from "../device/keys";
import { hasArena } from "../world/arena";
import { promptOf, seatsOf } from "../world/people";
import type { View } from "../world/view";
import type { Feed } from "./feed";
import { NO_TOKEN, useFeeds } from "./useFeeds";

export interface HeldSeat {
  seat: number;
  token: string;
  feed: Feed;
  view: View;
}

/** On a device that several people share, the state between one hand and the next. */
export interface Cover {
  /** The seat that the table is waiting for, if it is one of this device's. */
  next?: HeldSeat;
  /** The seat from which the table is seen meanwhile. */
  from: HeldSeat;
  reveal(seat: HeldSeat): void;
}

export interface Session {
  /** What the screen shows; missing until the first view arrives. */
  feed?: Feed;
  held: HeldSeat[];
  owner?: Feed;
  cover?: Cover;
  /** Puts the cover back on; missing where the device has only one seat. */
  hide?(): void;
  gone: boolean;
  online: boolean;
}

/** Who has the device, and the prompt at which they lifted the cover, if it is off. */
interface Holder {
  token?: string;
  revealedAt?: number;
  /** Whether that prompt was theirs to answer. */
  asked?: boolean;
}

/** Looking at a result needs no hand, so one tap answers it for everybody at the device. */
function mustAnswer({ view, seat }: HeldSeat): boolean {
  return view.actions.length > 0 && !seatsOf(view)[seat]?.standIn && promptOf(view)?.name !== "result";
}

export function useSession(code: string, keys: Keys): Session {
  const publicToken = keys.owner ?? NO_TOKEN;
  const alone = keys.seats.length === 1 && !keys.covered;
  const needsPublic = keys.owner !== undefined || !alone;
  const feeds = useFeeds(code, needsPublic ? [...keys.seats, publicToken] : keys.seats);
  const [holder, setHolder] = useState<Holder>({});

  const held = keys.seats.flatMap((token) => {
    const feed = feeds.get(token);
    const view = feed?.view;
    return feed && view && view.seat !== null ? [{ seat: view.seat, token, feed, view }] : [];
  });
  const publicFeed = feeds.get(publicToken);
  const session = {
    held,
    owner: keys.owner === undefined ? undefined : publicFeed,
    gone: [...feeds.values()].some(({ ended }) => ended === "no_such_table"),
    online: [...feeds.values()].every(({ online }) => online),
  };

  const [first] = held;
  if (!first) return { ...session, feed: keys.seats.length === 0 ? publicFeed : undefined };
  const nothingToCover = held.every(({ seat, view }) => seatsOf(view)[seat]?.real);
  if (alone || nothingToCover || first.view.status === "waiting") return { ...session, feed: first.feed };
  if (hasArena(first.view)) return { ...session, feed: (held.find(mustAnswer) ?? first).feed };

  const current = held.find(({ token }) => token === holder.token) ?? first;
  // The feeds arrive one after another; a seat that is behind may seem to be asked when it no longer is.
  const newest = Math.max(...held.map(({ view }) => view.version));
  const asked = held.filter((seat) => seat.view.version === newest && mustAnswer(seat));
  const next = asked.includes(current) ? current : asked[0];
  const hide = () => setHolder({ token: current.token });
  const reveal = (seat: HeldSeat) => {
    setHolder({ token: seat.token, revealedAt: promptOf(seat.view)?.serial ?? 0, asked: mustAnswer(seat) });
    uncover(code);
  };

  if (holder.revealedAt === undefined || holder.token !== current.token)
    return { ...session, feed: publicFeed, cover: { next, from: current, reveal } };
  // A hand that was opened out of turn stays open until the table moves on.
  const prompt = promptOf(current.view);
  const movedOn =
    prompt?.serial !== holder.revealedAt || (holder.asked && !prompt?.seats.includes(current.seat));
  const moved = current.view.version === newest && movedOn;
  // Everybody leans in to see a result, so the next deal must arrive under the cover.
  if (prompt?.name === "result" || (moved && next && next !== current)) hide();
  return { ...session, feed: current.feed, hide };
}
