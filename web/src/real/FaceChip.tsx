import { cardArt } from "../cards/art";
import { isFrench } from "../cards/faces";
import { useSettings } from "../device/settings";
import { useTable } from "../table/context";
import { Signs } from "../texts/Signs";
import { mayBeFilmed } from "../world/surface";
import { indexOf } from "./deck";
import "./chip.css";

/** A face in the space of a key. Under a camera it is a badge, since a rank beside a suit is read as an index. */
export function FaceChip({ face }: { face: string }) {
  const { view, words } = useTable();
  const { fourColours } = useSettings();
  if (!mayBeFilmed(view) || !isFrench(face)) return <Signs text={indexOf(face)} />;
  const address = cardArt(fourColours, true).url(face);
  return <img className="face-badge" src={address} alt={words.card(face)} draggable={false} />;
}
