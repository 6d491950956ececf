import { lazy, useEffect, useState } from "react";
import { cardArt, preload } from "../cards/art";
import { holdsAny, useKeys } from "../device/keys";
import { rememberGathering, rememberMatch } from "../device/matches";
import { useSettings } from "../device/settings";
import { Join } from "../lobby/Join";
import { Lobby } from "../lobby/Lobby";
import { hasRealCards, seatsOf } from "../world/people";
import { findAll } from "../world/tree";
import { useTable } from "./context";
import { TableFrame } from "./TableFrame";

const loadPlay = () => import("../play/Play");
const Play = lazy(loadPlay);
const RealPlay = lazy(() => import("../real/RealPlay"));

/** Long enough for the lobby to have everything that it needs. */
const PRELOAD_AFTER_MS = 1_000;

/** Fetches the game's code and art while people are still arriving. */
function usePreload(): void {
  const { fourColours } = useSettings();
  const french = findAll(useTable().view.world.game, "deck").some(({ ranks }) => ranks !== undefined);
  useEffect(() => {
    const timer = setTimeout(() => {
      void Promise.allSettled([loadPlay(), import("../panels/Panels")]);
      if (french) preload(cardArt(fourColours).urls);
    }, PRELOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, [fourColours, french]);
}

function Inside() {
  const { code, view, held, owner, voice } = useTable();
  usePreload();
  useEffect(() => {
    if (voice) rememberMatch(code, view);
    if (!owner || view.status === "waiting") return;
    rememberGathering(
      view,
      held.map(({ seat }) => seat),
    );
  });
  if (view.status === "waiting") return <Lobby />;
  const handOnScreen = held.some(({ seat }) => !seatsOf(view)[seat]?.real);
  return hasRealCards(view) && !handOnScreen ? <RealPlay /> : <Play />;
}

/** What the QR code opens: the door, then the lobby, then the game. */
export function SeatPage({ code }: { code: string }) {
  const keys = useKeys(code);
  // Kept with the page's place in the history, so that a reload does not show a spectator the door again.
  const [watching, setWatching] = useState(history.state?.watching === true);

  function watch() {
    history.replaceState({ watching: true }, "");
    setWatching(true);
  }

  return (
    <TableFrame code={code} keys={keys}>
      {holdsAny(keys) || watching ? <Inside /> : <Join onWatch={watch} />}
    </TableFrame>
  );
}
