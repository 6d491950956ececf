import { useSyncExternalStore } from "react";
import { Tools } from "../screen/Tools";
import { useSpeech } from "../screen/useSpeech";
import { useTable } from "../table/context";
import { TopBar } from "../table/TopBar";
import { RealBoard } from "./RealBoard";

/** Larger than any phone, so that the whole table can read it. */
const LARGE = matchMedia("(min-width: 700px) and (min-height: 561px)");

function watchSize(changed: () => void): () => void {
  LARGE.addEventListener("change", changed);
  return () => LARGE.removeEventListener("change", changed);
}

/** The game on a device with no hand to show. The laptop or tablet that opened the table is its screen too. */
export default function RealPlay() {
  const { words, open } = useTable();
  const shared = useSyncExternalStore(watchSize, () => LARGE.matches);
  useSpeech();
  const heading = (
    <TopBar flatOnly>
      <button
        type="button"
        className="score-button"
        title={words.client.say("sheet.title")}
        onClick={() => open("sheet")}
      >
        <span className="game-name clipped">{words.game.say("name")}</span>
      </button>
    </TopBar>
  );
  return <RealBoard {...{ shared, heading }} tools={shared && <Tools />} />;
}
