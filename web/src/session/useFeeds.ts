// Keeps one feed open for each token, for as long as the page wants it.
import { useEffect, useReducer, useState } from "react";
import { dropToken } from "../device/keys";
import { onWake } from "../device/waking";
import { Feed } from "./feed";

/** The token of a spectator. */
export const NO_TOKEN = "";

export function useFeeds(code: string, tokens: string[]): ReadonlyMap<string, Feed> {
  const [feeds] = useState(() => new Map<string, Feed>());
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  useEffect(() => {
    for (const [token, feed] of feeds) {
      if (tokens.includes(token)) continue;
      feed.close();
      feeds.delete(token);
    }
    for (const token of tokens.filter((wanted) => !feeds.has(wanted))) {
      const feed: Feed = new Feed({ code, token: token || undefined }, () => {
        if (token && feed.ended && feed.ended !== "no_such_table") dropToken(code, token);
        redraw();
      });
      feeds.set(token, feed);
    }
  });

  useEffect(() => {
    const stop = onWake(() => {
      for (const feed of feeds.values()) feed.link.wake();
    });
    return () => {
      stop();
      for (const feed of feeds.values()) feed.close();
      feeds.clear();
    };
  }, [feeds]);

  return feeds;
}
