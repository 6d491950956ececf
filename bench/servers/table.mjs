// The load at one table: the seat on turn moves as soon as it learns of its turn.

/**
 * @typedef {object} Seat One socket, and what it has been told.
 * @property {() => number} version Rises with each move; -1 before the first view.
 * @property {() => boolean} onTurn
 * @property {() => boolean} [over] Whether the match has ended.
 * @property {() => void} move
 * @property {() => void} close
 *
 * @typedef {{changed: () => void, failed: (error: Error) => void}} Listener
 */

export class Table {
  replaced = 0;
  #connect;
  /** @type {Seat[]} */
  #seats = [];
  #movedAt = -1;
  #movesLeft = 0;
  /** @type {Error | undefined} */
  #error;
  #wake = () => {};

  /** @param {(listener: Listener) => Promise<Seat[]>} connect */
  constructor(connect) {
    this.#connect = connect;
  }

  /** Resolves when every seat has its first view. */
  async open() {
    /** @type {Seat[] | undefined} */
    let seats;
    seats = await this.#connect({
      changed: () => this.#wake(),
      failed: (error) => {
        if (seats && seats !== this.#seats) return; // We closed it ourselves.
        this.#error ??= error;
        this.#wake();
      },
    });
    this.#seats = seats;
    this.#movedAt = -1;
    await this.#until(() => this.#allTold());
  }

  /** Resolves when every seat has seen the last of these moves. @param {number} moves */
  async play(moves) {
    this.#movesLeft = moves;
    for (;;) {
      await this.#until(() => {
        this.#moveIfAble();
        return this.#allTold() && (this.#movesLeft === 0 || this.#seats.every((seat) => seat.over?.()));
      });
      if (this.#movesLeft === 0) return;
      this.close();
      await this.open();
      this.replaced++;
    }
  }

  close() {
    const seats = this.#seats;
    this.#seats = [];
    this.#wake = () => {};
    for (const seat of seats) seat.close();
  }

  #allTold() {
    return this.#seats.every((seat) => seat.version() > this.#movedAt);
  }

  // Only a seat that has seen the last move acts, so a prompt that is open to several is answered once.
  #moveIfAble() {
    if (this.#movesLeft === 0) return;
    const mover = this.#seats.find((seat) => seat.version() > this.#movedAt && seat.onTurn());
    if (!mover) return;
    this.#movedAt = mover.version();
    this.#movesLeft--;
    mover.move();
  }

  /** Runs `step` now and after each message, until it is true. @param {() => boolean} step */
  #until(step) {
    return new Promise((resolve, reject) => {
      this.#wake = () => {
        if (this.#error) reject(this.#error);
        else if (step()) resolve(undefined);
      };
      this.#wake();
    });
  }
}
