// What is asked at a table of real cards, and everything that answers it by touch.
import { Camera, Pointer, Undo2 } from "lucide-react";
import { useState } from "react";
import { entersPoints } from "../pile/entering";
import { PileDialog } from "../pile/PileDialog";
import { Choices } from "../play/Choices";
import { stepOf } from "../play/captions";
import { tableButtons } from "../play/Dock";
import { postedIn } from "../play/grouping";
import { Status } from "../play/Status";
import { hasTricks, isTold, Story } from "../play/Story";
import { useTable } from "../table/context";
import { Signs } from "../texts/Signs";
import { Button } from "../ui/controls";
import { useChange } from "../ui/useChange";
import { hasRealCards, promptOf } from "../world/people";
import { eyesOf, keepsScoreOnly } from "../world/surface";
import type { View } from "../world/view";
import { zonesOf } from "../world/zones";
import { Corrections } from "./Corrections";
import { frenchFacesOf } from "./deck";
import { type Doubt, doubtOf, questionIn } from "./doubt";
import { FacePicker } from "./FacePicker";
import { followsCard } from "./latest";
import { type Offer, receivingSeat, useOffer } from "./offers";
import { likelyFaces, Question } from "./Question";
import { ScanInvitation } from "./ScanInvitation";
import { say } from "./texts";
import { useFaceChoice } from "./useFaceChoice";
import { useTableToken } from "./useTableToken";

function Picking({ offer }: { offer?: Offer }) {
  const { offered, pick, dialog } = useFaceChoice(offer);
  return (
    <>
      <FacePicker offered={offered} onPick={pick} />
      {dialog}
    </>
  );
}

/** The picker is out while no camera reads the cards, and otherwise from being asked for until a card is played. */
function usePicker(offer?: Offer, doubt?: Doubt) {
  const { view } = useTable();
  const { token } = useTableToken();
  const [wanted, setWanted] = useState(false);
  const lastPlay = view.story?.findLast(({ event }) => event.kind === "played" || event.kind === "dealt");
  useChange(lastPlay?.serial, (serial) => serial !== undefined && setWanted(false));

  const blind = eyesOf(view).every(({ hint }) => hint === "uncalibrated" || hint === "knocked");
  const possible = (offer?.faces.length ?? 0) > 0;
  // A question with no likely answer leaves only the whole deck.
  if (doubt && possible && likelyFaces(doubt, offer).length === 0)
    return { shown: true, optional: false, possible, setWanted };
  // Where cards are shown only now and then, the picker comes and goes with the question.
  if (!hasTricks(view)) return { shown: possible, optional: false, possible, setWanted };
  // Through a pause or a bot's turn it stays, so that nothing moves under a finger.
  const waiting = !offer && token !== undefined && promptOf(view)?.name !== "result" && !keepsScoreOnly(view);
  return { shown: possible ? blind || wanted : blind && waiting, optional: !blind, possible, setWanted };
}

/** Whose buttons these are, where the headline leaves that open or they could be taken for this device's own. */
function Whose({ seats }: Offer) {
  const { view, held, words } = useTable();
  const prompt = promptOf(view);
  const isOwn = held.some(({ seat }) => seats.includes(seat));
  const isAnyones = prompt?.name === "result" || prompt?.name === "renounce";
  if (isOwn || isAnyones || keepsScoreOnly(view)) return null;
  if (held.length === 0 && prompt?.seats.length === 1) return null;
  const names = words.client.list(seats.map((seat) => words.seat(seat)));
  return <p className="soft centred real-whose">{say("for_seats", { names })}</p>;
}

const hasWonPiles = (view: View) =>
  frenchFacesOf(view).length > 0 && hasRealCards(view) && zonesOf(view).some(({ name }) => name === "won");

export function Controls() {
  const table = useTable();
  const { view, words } = table;
  const { token, send } = useTableToken();
  const offer = useOffer();
  const doubt = doubtOf(view);
  const picker = usePicker(offer, doubt);
  const prompt = promptOf(view);
  const help = prompt && words.inFlow(`prompt.${prompt.name}.help`);
  const ofTable = tableButtons(table);
  const playing = view.status === "playing" && ofTable === undefined;
  const scanning = receivingSeat(view) !== undefined;
  const correctable = view.world.table.correctable !== undefined;
  const [verb, press] = useState<string>();
  useChange(prompt?.serial, () => press(undefined));
  const step = stepOf(words, offer?.buttons ?? [], verb);
  const [counting, setCounting] = useState(false);
  const countButton = token && playing && hasWonPiles(view) && (
    <Button icon={Camera} onClick={() => setCounting(true)}>
      {say("pile.title")}
    </Button>
  );
  const isCountingTime = prompt?.name === "check" || offer?.buttons.some(entersPoints);

  async function correct() {
    if (await send({ command: "correct" })) picker.setWanted(true);
  }

  return (
    <section className="real-controls" aria-label={words.client.say("dock.title")}>
      <Status step={doubt && playing ? questionIn(words, doubt) : step} />
      {help && !doubt && (
        <p className="prompt-help centred">
          <Signs text={help} />
        </p>
      )}
      {doubt && playing && offer && !picker.shown && (
        <Question key={doubt.prompt} {...{ doubt, offer }} pickAnother={() => picker.setWanted(true)} />
      )}
      {ofTable && <div className="choice-buttons paper real-choices">{ofTable}</div>}
      {scanning && <ScanInvitation />}
      {!scanning && offer && offer.buttons.length > 0 && (
        <div className="paper real-choices">
          {!(step && offer.seats.length > 1) && <Whose {...offer} />}
          <Choices
            key={prompt?.serial}
            actions={offer.buttons}
            initial={postedIn(view)}
            pressed={[verb, press]}
            onChoose={offer.choose}
          />
        </div>
      )}
      {isCountingTime && countButton}
      {playing && picker.shown && <Picking offer={offer} />}
      {isTold(view) && <Story {...{ view, words }} />}
      {token && !keepsScoreOnly(view) && playing && (
        <div className="real-mending">
          <Button icon={Undo2} disabled={!correctable} onClick={correct}>
            {say(followsCard(view) ? "wrong_card" : "take_back")}
          </Button>
          {picker.optional && (
            <Button
              icon={Pointer}
              disabled={!picker.possible}
              onClick={() => picker.setWanted(!picker.shown)}
            >
              {say(picker.shown ? "picker.hide" : "picker.show")}
            </Button>
          )}
          {!(picker.optional && picker.shown) && <Corrections counting={counting}>{countButton}</Corrections>}
        </div>
      )}
      {!token && playing && hasRealCards(view) && <p className="soft centred">{say("watching_only")}</p>}
      {counting && token && <PileDialog token={token} close={() => setCounting(false)} />}
    </section>
  );
}
