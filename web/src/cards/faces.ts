// How the host spells ordinary playing cards: a rank, then a suit, as in 10H.
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const SUIT_SIGNS: Record<string, string> = { S: "♠", H: "♥", D: "♦", C: "♣" };
export const SUITS = Object.keys(SUIT_SIGNS);

export function splitFace(face: string): { rank: string; suit: string } {
  return { rank: face.slice(0, -1), suit: face.slice(-1) };
}

export function isFrench(face: string): boolean {
  const { rank, suit } = splitFace(face);
  return RANKS.includes(rank) && SUITS.includes(suit);
}

const ANY_SIGN = new RegExp(`([${Object.values(SUIT_SIGNS).join("")}])`);

/** A text cut at its suit signs, so that they can be drawn. A part that is a sign has its suit. */
export function splitAtSigns(text: string): { part: string; suit?: string }[] {
  return text
    .split(ANY_SIGN)
    .map((part) => ({ part, suit: SUITS.find((suit) => SUIT_SIGNS[suit] === part) }));
}
