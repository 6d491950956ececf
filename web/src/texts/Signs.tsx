import { suitPaths } from "virtual:card-art";
import { splitAtSigns } from "../cards/faces";
import { useTexts } from "./loading";

/** A text with its suit signs drawn, in the deck's colours, and named for screen readers. */
export function Signs({ text }: { text: string }) {
  const { say } = useTexts();
  const parts = splitAtSigns(text).map(({ part, suit }, position) => {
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
