// The peers' game: four seats, 32 cards, follow suit, spades are trumps, dealt again for ever.
// A card is 8 * suit + rank, and a hand has one bit for each card.

/**
 * @typedef {object} Board What every seat sees.
 * @property {number} turn
 * @property {number} played Cards played since the table opened.
 * @property {number[]} trick By seat; the last trick's cards stay until they are covered.
 * @property {number[]} won Tricks, by seat.
 */

export const seats = [0, 1, 2, 3];
const deckSize = 32;
const trumps = 3;

/** @param {number} card */
const suitOf = (card) => card >> 3;

/** @param {() => number} random @returns {number[]} Four hands. */
export function deal(random) {
  const deck = Array.from({ length: deckSize }, (_, card) => card);
  const hands = [0, 0, 0, 0];
  for (let left = deckSize; left > 0; left--) {
    const drawn = Math.floor(random() * left);
    hands[left % 4] |= 1 << deck[drawn];
    deck[drawn] = deck[left - 1];
  }
  return hands;
}

/** The cards that the seat on turn may play. @param {Board} board @param {number} hand */
function playable({ turn, played, trick }, hand) {
  const onTable = played % 4;
  if (onTable === 0) return hand;
  return hand & (0xff << (8 * suitOf(trick[(turn + 4 - onTable) % 4]))) || hand;
}

/** @param {Board} board @param {number} hand */
export const firstPlayable = (board, hand) => 31 - Math.clz32(playable(board, hand));

/** @param {Board} board @param {number} seat @param {number} hand @param {number} card Unchecked input. */
export function isLegal(board, seat, hand, card) {
  const isCard = Number.isInteger(card) && card >= 0 && card < deckSize;
  return seat === board.turn && isCard && (playable(board, hand) & (1 << card)) !== 0;
}

/** Plays a legal card. @param {Board} board @param {number} card @returns {boolean} Whether the deal is over. */
export function play(board, card) {
  const { trick, turn } = board;
  const played = ++board.played;
  trick[turn] = card;
  let next = (turn + 1) % 4;
  if (played % 4 === 0) {
    for (const seat of seats) {
      const follows = suitOf(trick[seat]) === suitOf(trick[next]);
      if (follows ? trick[seat] > trick[next] : suitOf(trick[seat]) === trumps) next = seat;
    }
    board.won[next]++;
  }
  board.turn = next;
  return played % deckSize === 0;
}
