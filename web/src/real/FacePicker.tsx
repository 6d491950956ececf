import type { CSSProperties } from "react";
import { PictureView } from "../pictures/PictureView";
import { useGameArt } from "../pictures/useGameArt";
import { useTable } from "../table/context";
import { listed } from "./deck";
import { FaceChip } from "./FaceChip";
import { say } from "./texts";
import "./picker.css";

interface FacePickerProps {
  /** The faces that can be picked, if not all. */
  offered?: string[];
  chosen?: string;
  onPick(face: string): void;
}

/** Every face of the game's decks, by suit. Each keeps its place as others are played, so that the hand learns it. */
export function FacePicker({ offered, chosen, onPick }: FacePickerProps) {
  const { view, words } = useTable();
  const art = useGameArt(view, words);
  const ranks = listed(view, "ranks");

  const pressing = (face: string) => ({
    "aria-label": words.card(face),
    "aria-pressed": chosen === undefined ? undefined : face === chosen,
    disabled: offered && !offered.includes(face),
    onClick: () => onPick(face),
  });

  return (
    <fieldset
      className="face-picker light"
      aria-label={say("picker.title")}
      style={{ "--ranks": ranks.length } as CSSProperties}
    >
      {listed(view, "suits").map((suit) => (
        <div key={suit} className="face-suit" data-suit={suit}>
          {ranks.map((rank) => (
            <button key={rank} type="button" {...pressing(rank + suit)}>
              <FaceChip face={rank + suit} />
            </button>
          ))}
        </div>
      ))}
      {art.ownFaces.length > 0 && (
        <div className="own-faces">
          {art.ownFaces.map((face) => (
            <button key={face} type="button" {...pressing(face)}>
              <PictureView picture={art.face(face)} />
            </button>
          ))}
        </div>
      )}
    </fieldset>
  );
}
