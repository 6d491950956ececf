// The table's question about a card that it is unsure of: among the controls, and on the table itself.
import { type CSSProperties, useEffect, useRef } from "react";
import { CARD } from "../layout/arrange";
import { PictureView } from "../pictures/PictureView";
import { useGameArt } from "../pictures/useGameArt";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { seatsOf } from "../world/people";
import { spotOf } from "../world/zones";
import { type Doubt, questionIn } from "./doubt";
import { lying } from "./lights";
import { type Offer, useOffer } from "./offers";
import type { TrueStage } from "./staging";
import { say } from "./texts";
import { useFaceChoice } from "./useFaceChoice";
import "./question.css";

/** The faces lie this far towards their player: clear of the real cards in the middle. */
const TOWARDS_PLAYER = 0.72;

export const likelyFaces = ({ faces }: Doubt, offer?: Offer) =>
  faces.filter((face) => offer?.faces.some(({ card }) => card === face));

function Candidates({ doubt, offer, tabIndex }: { doubt: Doubt; offer?: Offer; tabIndex?: number }) {
  const { view, words } = useTable();
  const art = useGameArt(view, words);
  const { pick, dialog } = useFaceChoice(offer);
  return (
    <>
      {likelyFaces(doubt, offer).map((face) => (
        <button
          key={face}
          type="button"
          className="candidate"
          aria-label={words.card(face)}
          tabIndex={tabIndex}
          onClick={() => pick(face)}
        >
          <PictureView picture={art.face(face)} />
        </button>
      ))}
      {dialog}
    </>
  );
}

interface QuestionProps {
  doubt: Doubt;
  offer: Offer;
  /** Brings up every face. */
  pickAnother(): void;
}

/** The answers. The question itself is the headline. */
export function Question({ doubt, offer, pickAnother }: QuestionProps) {
  const { words } = useTable();
  const box = useRef<HTMLFieldSetElement>(null);
  // The next Tab is then the likeliest face, and a stray Enter plays nothing.
  useEffect(() => box.current?.focus({ preventScroll: true }), []);
  return (
    <fieldset ref={box} className="paper question" aria-label={questionIn(words, doubt)} tabIndex={-1}>
      <Candidates {...{ doubt, offer }} />
      <Button onClick={pickAnother}>{say("question.another")}</Button>
    </fieldset>
  );
}

interface OnTableProps {
  doubt: Doubt;
  stage: TrueStage;
  shared: boolean;
  /** Things are turned to their seats. */
  facing: boolean;
}

/** Marks the card. On the shared screen its likeliest faces lie before its player too, for a finger. */
export function QuestionOnTable({ doubt, stage, shared, facing }: OnTableProps) {
  const { view } = useTable();
  const offer = useOffer();
  const { x, y, angle } = spotOf(seatsOf(view)[doubt.seat]?.player);
  const place = stage.onScreen({ x: x * TOWARDS_PLAYER, y: y * TOWARDS_PLAYER, angle });
  const style: CSSProperties = { left: place.x, top: place.y, rotate: `${facing ? -place.angle : 0}deg` };
  return (
    <>
      <div className="doubted" style={lying(stage.under(doubt), CARD, stage.cardScale)} aria-hidden />
      {shared && likelyFaces(doubt, offer).length > 0 && (
        <div className="laid-candidates" style={style} aria-hidden>
          <Candidates {...{ doubt, offer }} tabIndex={-1} />
        </div>
      )}
    </>
  );
}
