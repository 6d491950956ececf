import { Plus } from "lucide-react";
import { FaceChip } from "../real/FaceChip";
import { say } from "../real/texts";
import { useTable } from "../table/context";
import type { Count, PileCard } from "./counting";

interface PileCardsProps {
  count: Count;
  /** With no card, one is to be added. */
  correct(card?: PileCard): void;
}

/** The faces that were counted, each of which can be corrected, and those that were won on screen. */
export function PileCards({ count, correct }: PileCardsProps) {
  const { words } = useTable();

  function nameOf({ card, unsure }: PileCard): string {
    if (!card) return say("pile.unknown");
    return unsure ? say("question.perhaps", { card: words.card(card) }) : words.card(card);
  }

  return (
    <>
      <p className="soft">{say(count.cards.length > 0 ? "pile.correct" : "pile.empty")}</p>
      <ul className="pile-cards" aria-label={say("pile.cards")}>
        {count.cards.map((entry) => (
          <li key={entry.place}>
            <button
              type="button"
              aria-label={nameOf(entry)}
              data-unsure={entry.unsure}
              data-suit={entry.card?.slice(-1)}
              onClick={() => correct(entry)}
            >
              {entry.card ? <FaceChip face={entry.card} /> : "?"}
            </button>
          </li>
        ))}
        <li>
          <button
            type="button"
            aria-label={say("pile.add")}
            title={say("pile.add")}
            onClick={() => correct()}
          >
            <Plus aria-hidden />
          </button>
        </li>
      </ul>
      {count.added.length > 0 && (
        <p className="pile-added">
          {say("pile.added")}
          {count.added.map((face) => (
            <strong key={face}>
              <FaceChip face={face} />
            </strong>
          ))}
        </p>
      )}
    </>
  );
}
