// The trick game for boardgame.io, in its default in-memory store.
import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { deal, isLegal, play } from "../trick.mjs";

/** @type {import("boardgame.io").Game<import("../trick.mjs").Board & {hands: number[]}>} */
const game = {
  name: "trick",
  disableUndo: true,
  setup: () => ({ turn: 0, played: 0, trick: [0, 0, 0, 0], won: [0, 0, 0, 0], hands: deal(Math.random) }),
  playerView: ({ G: { hands, ...board }, playerID }) => ({ ...board, hand: hands[playerID] }),
  // The rules keep the turn, which is faster than the framework's endTurn.
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    play: {
      client: false,
      move({ G, playerID }, card) {
        const seat = Number(playerID);
        if (!isLegal(G, seat, G.hands[seat], card)) return INVALID_MOVE;
        G.hands[seat] &= ~(1 << card);
        if (play(G, card)) G.hands = deal(Math.random);
      },
    },
  },
};

// `port` goes to Node's listen() as it is, and this is the only way to name an address.
const { appServer } = await Server({ games: [game], origins: false }).run({
  port: { host: "127.0.0.1", port: 0 },
});
console.log(`http://127.0.0.1:${appServer.address().port}`);
