// One token's sight of a table as the screen should show it: paced, and with its own move already made.
import { prefersStillness } from "../device/settings";
import type { Address } from "../host/channel";
import type { Command, Refusal } from "../host/http";
import { Link } from "../host/link";
import { hasArena } from "../world/arena";
import { hasRealCards } from "../world/people";
import { type Happening, withStory } from "../world/story";
import { type Action, type TableEvent, type View, withoutMoves } from "../world/view";
import { withCardsIn, zonesOf } from "../world/zones";
import { type Beat, beatsOf } from "./beats";
import { Pacer } from "./pacer";

/** A move on its way to the host. Once answered, it stands until the screen reaches its version. */
interface OwnMove {
  action: Action;
  version?: number;
}

/** A thrown card must leave the finger at once, not a round trip later. */
function anticipate(view: View, { verb, piece }: Action): View {
  const middle = zonesOf(view).find(({ arrange }) => arrange === "thrown");
  if (verb !== "play" || piece === undefined || !middle) return withoutMoves(view);
  if (middle.pieces.some(({ id }) => id === piece)) return withoutMoves(view);
  return withCardsIn(withoutMoves(view), middle.id, [piece], {
    by: view.seat ?? undefined,
    shown: undefined,
  });
}

export class Feed {
  view?: View;
  /** What brought the table to `view`. */
  events: TableEvent[] = [];
  online = true;
  /** Why the host will have no more of this token. */
  ended?: string;
  /** The latest reason that the host gave for keeping this feed waiting. */
  delay?: Refusal;

  readonly link: Link;
  private readonly pacer = new Pacer((beat) => this.show(beat));
  private shown?: View;
  /** Kept for each token, since a line of it may be for that seat alone. */
  private story?: Happening[];
  private move?: OwnMove;

  constructor(
    readonly address: Address,
    private readonly changed: () => void,
  ) {
    this.link = new Link(address, {
      update: (view, events) => this.receive(view, events),
      online: (online) => {
        this.online = online;
        changed();
      },
      delayed: (reason) => {
        this.delay = reason;
        changed();
      },
      ended: (error) => {
        this.ended = error;
        changed();
      },
    });
  }

  async act(action: Action): Promise<void> {
    if (this.move) return;
    const move: OwnMove = { action };
    this.move = move;
    this.refresh();
    try {
      move.version = await this.link.send({ type: "action", action });
    } catch (error) {
      this.move = undefined;
      throw error;
    } finally {
      this.refresh();
    }
  }

  async command(command: Command): Promise<void> {
    await this.link.send({ ...command, type: "command" });
  }

  close(): void {
    this.pacer.clear();
    this.link.close();
  }

  private receive(received: View, events: TableEvent[]): void {
    const view = withStory(received, this.story, events);
    this.story = view.story;
    if (document.hidden) {
      this.pacer.clear();
      this.show({ view, events: [], holdMs: 0 });
    } else if (hasArena(view)) {
      this.pacer.overtake({ view, events, holdMs: 0 });
    } else if (hasRealCards(view)) {
      // Real cards set the pace, and a glow must not wait for an animation.
      this.pacer.push([{ view, events, holdMs: 0 }]);
    } else {
      const beats = beatsOf(view, events);
      this.pacer.push(prefersStillness() && beats.length > 1 ? [{ view, events, holdMs: 0 }] : beats);
    }
  }

  private show({ view, events }: Beat): void {
    // What a camera sees can change before the page has drawn the last move, whose news must not be lost.
    const onlySightings = hasRealCards(view) && view.version === this.shown?.version && events.length === 0;
    this.shown = view;
    if (!onlySightings) this.events = events;
    this.refresh();
  }

  private refresh(): void {
    if (!this.shown) return;
    if (this.shown.version >= (this.move?.version ?? Infinity)) this.move = undefined;
    const open = this.shown.actions.some(({ prompt }) => prompt === this.move?.action.prompt);
    this.view = this.move && open ? anticipate(this.shown, this.move.action) : this.shown;
    this.changed();
  }
}
