import { suitPaths } from "virtual:card-art";
import { SUIT_SIGNS, SUITS } from "../cards/faces";
import { useTexts } from "./loading";

const ANY_SIGN = new RegExp(`([${Object.values(SUIT_SIGNS).join("")}])`);

/** A text with its suit signs drawn, in the deck's colours, and named for screen readers. */
export function Signs({ text }: { text: string }) {
  const { say } = useTexts();
  const parts = text.split(ANY_SIGN).map((part, position) => {
    const suit = SUITS.find((candidate) => SUIT_SIGNS[candidate] === part);
    if (!suit) return part;
    const key = `${position}${suit}`;
    return (
      <svg
        key={key}
        className="sign"
        data-suit={suit}
        viewBox="-500 -500 1000 1000"
        role="img"
        aria-label={say(`suit.${suit}`)}
      >
        <path d={suitPaths[suit]} />
      </svg>
    );
  });
  return <span>{parts}</span>;
}
