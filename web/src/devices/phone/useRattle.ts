// Offers this page's speaker to the table, and rattles when the host picks it.
import { useEffect } from "react";
import { useSettings } from "../../device/settings";
import { mayPlay, playStrokes, type Stroke } from "../../device/sounds";
import { useStore } from "../../device/store";
import { usePageHidden } from "../../device/waking";
import { useRoute } from "../../routes";
import { useTable } from "../../table/context";
import { seatsOf } from "../../world/people";
import { allows, hasDice } from "../roster";
import { useRepeated, useSenders } from "../useSenders";

/** An offer lasts 25 s. */
const OFFER_EVERY_MS = 15_000;
const RANKS = { screen: 3, computer: 2, phone: 1, withdrawn: 0 };
/** The dice hit one end of the cup, and then the other. */
const CLATTER = { everyMs: 130, clicks: 5, spreadS: 0.07 };

const id = `page-${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;

function clatter(): void {
  const clicks = Array.from(
    { length: CLATTER.clicks },
    (): Stroke => ({
      voice: "brush",
      hertz: 1_600 + 2_600 * Math.random(),
      length: 0.02 + 0.02 * Math.random(),
      gain: 0.35 + 0.4 * Math.random(),
      at: CLATTER.spreadS * Math.random(),
    }),
  );
  playStrokes([{ voice: "brush", hertz: 320 + 120 * Math.random(), length: 0.06, gain: 0.8 }, ...clicks]);
}

export function useRattle(): void {
  const { view } = useTable();
  const { nobody } = useSenders();
  const [{ page }, { sound }, allowed, hidden] = [
    useRoute(),
    useSettings(),
    useStore(mayPlay),
    usePageHidden(),
  ];
  const isHere = !seatsOf(view)[view.seat ?? -1]?.remote;
  const useful = view.status === "playing" && hasDice(view) && allows(view, "dicebox");
  const rank = RANKS[page === "screen" ? "screen" : navigator.maxTouchPoints > 0 ? "phone" : "computer"];
  const offers = useful && isHere && sound && allowed && !hidden;
  useRepeated(offers ? nobody : undefined, { speaker: { id, rank } }, OFFER_EVERY_MS, {
    speaker: { id, rank: RANKS.withdrawn },
  });

  const rattling = view.world.live.rattle === id;
  useEffect(() => {
    if (!rattling) return undefined;
    clatter();
    const timer = setInterval(clatter, CLATTER.everyMs);
    return () => clearInterval(timer);
  }, [rattling]);
}
