// The trick game as a Colyseus room: synchronised state, with each hand behind a StateView.
import { Room, Server } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { deal, isLegal, play, seats } from "../trick.mjs";

const Hand = schema({ cards: t.int32() }, "Hand");
const State = schema(
  {
    turn: t.uint8(),
    played: t.uint16(),
    trick: t.array("uint8"),
    won: t.array("uint16"),
    hands: t.map(Hand).view(),
  },
  "State",
);

class TrickRoom extends Room {
  maxClients = seats.length;
  // Each move sends its own patch. With null or 0, every room would tick its clock 60 times a second.
  patchRate = 3_600_000;
  state = new State({ turn: 0, played: 0, trick: [0, 0, 0, 0], won: [0, 0, 0, 0] });
  hands = deal(Math.random).map((cards) => new Hand({ cards }));

  onCreate() {
    for (const seat of seats) this.state.hands.set(String(seat), this.hands[seat]);
    this.onMessage(0, (client, card) => this.playCard(client, card));
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    const seat = this.clients.length - 1;
    client.userData = { seat };
    client.view = new StateView();
    client.view.add(this.hands[seat]);
  }

  /** @param {import("@colyseus/core").Client} client @param {number} card */
  playCard(client, card) {
    const { seat } = client.userData;
    const hand = this.hands[seat];
    if (!isLegal(this.state, seat, hand.cards, card))
      return client.error(409, "That card may not be played.");
    hand.cards &= ~(1 << card);
    if (play(this.state, card)) {
      for (const [each, cards] of deal(Math.random).entries()) this.hands[each].cards = cards;
    }
    this.broadcastPatch();
  }
}

// No heartbeat: on a busy machine it would drop sockets that are only slow.
const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define("trick", TrickRoom);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${transport.server.address().port}`);
