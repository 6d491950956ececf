// Keeps a camera's taught deck in step with the table's.
import { fetchDeck, NO_DECK, rememberDeck, rememberedDeck, sendDeck } from "../reader/decks";
import type { Posting } from "./Reporter";

const RETRY_MS = 3_000;

export class DeckKeeper {
  deck = NO_DECK;
  private version?: string;
  /** The deck has changed here since the table was told. */
  private unsent = false;
  private busy = false;

  constructor(private readonly posting: Posting) {}

  /** For a deck that has been taught, or forgotten, at this camera. */
  replace(deck: ArrayBuffer): void {
    this.deck = deck;
    this.unsent = true;
    void rememberDeck(deck);
  }

  /** Takes the version in each of the host's answers. */
  async follow(version?: string): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await this.catchUp(version).catch(() => new Promise((resolve) => setTimeout(resolve, RETRY_MS)));
    this.busy = false;
  }

  private async catchUp(version?: string): Promise<void> {
    if (this.unsent) return this.send();
    if (version === undefined) return this.offerRemembered();
    if (version === this.version) return;
    const deck = await fetchDeck(this.posting);
    if (this.unsent) return;
    this.deck = deck;
    this.version = version;
  }

  /** The table has never had a deck, or the host has been restarted. A scanning phone may not give it one. */
  private async offerRemembered(): Promise<void> {
    const deck = await rememberedDeck();
    if (deck.byteLength === 0 || this.unsent) return;
    this.deck = deck;
    this.unsent = !this.posting.scanning;
  }

  private async send(): Promise<void> {
    const { deck } = this;
    this.version = await sendDeck(this.posting, deck);
    this.unsent = this.deck !== deck;
  }
}
