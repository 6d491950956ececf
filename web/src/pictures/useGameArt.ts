import { useContext, useEffect, useMemo } from "react";
import { cardArt, preload } from "../cards/art";
import { useSettings } from "../device/settings";
import { tokensOf } from "../styles/tokens";
import { TableContext } from "../table/context";
import { filesOf } from "../table/files";
import type { Words } from "../texts/words";
import { mayBeFilmed } from "../world/surface";
import type { View } from "../world/view";
import { GameArt } from "./gameArt";

/** The game's pictures, fetched ahead. A replay has no table, and takes them straight from the host. */
export function useGameArt(view: View, words: Words): GameArt {
  const { fourColours } = useSettings();
  const fileUrl = useContext(TableContext)?.fileUrl;
  const art = useMemo(() => {
    const token = tokensOf(document.documentElement);
    const french = cardArt(fourColours, mayBeFilmed(view));
    return new GameArt(view, words, french, fileUrl ?? filesOf(view), token);
  }, [view, words, fourColours, fileUrl]);
  const wanted = art.cardUrls.join("\n");
  useEffect(() => preload(wanted.split("\n").filter(Boolean)), [wanted]);
  return art;
}
