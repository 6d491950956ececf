// A photo with its cards outlined, their count, and the means to correct it and write it down.
import { Trash2, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { CardOutlines } from "../reader/CardOutlines";
import type { TableAccess } from "../reader/decks";
import { frenchFacesOf } from "../real/deck";
import { FacePicker } from "../real/FacePicker";
import { say } from "../real/texts";
import { useTable } from "../table/context";
import { Button, SegmentedField, Switch } from "../ui/controls";
import { useLoaded } from "../ui/useLoaded";
import { seatsOf, teamsOf } from "../world/people";
import { mayBeFilmed } from "../world/surface";
import {
  type Count,
  type CountedDeal,
  corrected,
  countPile,
  nextPlace,
  type Pile,
  type PileCard,
} from "./counting";
import { entryFor } from "./entering";
import { PileCards } from "./PileCards";
import type { Entering } from "./useEntering";
import type { ShownPhoto } from "./usePhoto";

function Photo({ photo: { width, height, address }, cards }: { photo: ShownPhoto; cards: PileCard[] }) {
  const outlined = cards.flatMap(({ seen, ...card }) => (seen ? { ...seen, ...card } : []));
  return (
    <svg className="pile-photo" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={say("pile.photo")}>
      <image href={address} {...{ width, height }} preserveAspectRatio="none" />
      <svg {...{ width, height }} aria-hidden>
        <CardOutlines cards={outlined} {...{ width, height }} />
      </svg>
    </svg>
  );
}

function Correcting({ card, settle }: { card: PileCard; settle(face?: string | null): void }) {
  const { words } = useTable();
  return (
    <>
      <FacePicker chosen={card.card} onPick={settle} />
      <div className="pile-buttons">
        <Button autoFocus onClick={() => settle()}>
          {words.client.say("back")}
        </Button>
        {(card.card || card.unsure) && (
          <Button icon={Trash2} onClick={() => settle(null)}>
            {say("pile.remove")}
          </Button>
        )}
      </div>
    </>
  );
}

function Total({ count }: { count: Count }) {
  return (
    <div role="status">
      <p className="pile-points">
        <strong>{say("pile.points", { points: count.points })}</strong>{" "}
        <span className="soft">{say("pile.size", { count: count.faces.length + count.added.length })}</span>
      </p>
      {count.problems.map((problem) => (
        <p key={problem} className="pile-warning">
          <TriangleAlert aria-hidden /> {say(`pile.${problem}`)}
        </p>
      ))}
    </div>
  );
}

interface TallyProps {
  table: TableAccess;
  photo: ShownPhoto;
  deal: CountedDeal;
  /** The moves among which one may write the points down. */
  entering?: Entering;
  /** The ways to another photo. */
  children: ReactNode;
}

export function Tally({ table, photo, deal, entering, children }: TallyProps) {
  const { view, words } = useTable();
  const teams = teamsOf(view).map(({ team }) => team);
  const ownTeam = seatsOf(view)[view.seat ?? -1]?.team ?? teams[0];
  const [pile, setPile] = useState<Pile>({ cards: photo.cards, corrections: {}, team: ownTeam });
  const [correcting, setCorrecting] = useState<PileCard>();
  const { value, error } = useLoaded(JSON.stringify(pile), async () => ({
    pile,
    count: await countPile(table, pile, frenchFacesOf(view), deal),
  }));
  const count = value?.count;
  const team = value?.pile.team;
  const entry = count && team !== undefined && entryFor(view, entering?.buttons ?? [], team, count);

  function settle(face?: string | null) {
    if (correcting && face !== undefined)
      setPile({ ...pile, corrections: corrected(pile.corrections, correcting.place, face) });
    setCorrecting(undefined);
  }

  return (
    <div className="pile" data-correcting={correcting !== undefined} data-filmed={mayBeFilmed(view)}>
      <Photo photo={photo} cards={correcting ? [correcting] : (count?.cards ?? [])} />
      <div className="pile-count">
        {correcting && <Correcting card={correcting} settle={settle} />}
        {!correcting && count && (
          <>
            <PileCards count={count} correct={(card) => setCorrecting(card ?? { place: nextPlace(pile) })} />
            {pile.team !== undefined && (
              <SegmentedField
                label={say("pile.whose")}
                choices={teams}
                value={pile.team}
                show={(side) => words.team(side)}
                onChange={(side) => setPile({ ...pile, team: side })}
              />
            )}
            {count.last_trick !== undefined && (
              <Switch
                label={say("pile.last_trick")}
                value={pile.lastTrick ?? count.last_trick}
                onChange={(lastTrick) => setPile({ ...pile, lastTrick })}
              />
            )}
          </>
        )}
        {error !== undefined && <p role="alert">{say("pile.uncounted")}</p>}
        {!correcting && children}
        {!correcting && count && (
          <div className="pile-total">
            <Total count={count} />
            {entry && count.faces.length > 0 && (
              <Button
                look={count.problems.length === 0 ? "primary" : "plain"}
                disabled={JSON.stringify(value.pile) !== JSON.stringify(pile)}
                onClick={() => entering?.choose(entry.action)}
              >
                {say("pile.enter", { points: entry.points, team: words.team(entry.team) })}
              </Button>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
