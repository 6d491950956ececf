// The one line of undo and redo that every editor writes to.
import { createStore } from "../../device/store";
import type { Files, Folder } from "./folder";

const MOST_STEPS = 300;
/** Changes to one thing that follow each other faster than this are undone together. */
const RUN_MS = 1_000;

export interface Moment {
  past: Folder[];
  folder: Folder;
  future: Folder[];
}

function same(a: Files, b: Files): boolean {
  const paths = Object.keys(a);
  return paths.length === Object.keys(b).length && paths.every((path) => a[path] === b[path]);
}

export const sameFolder = (a: Folder, b: Folder) => same(a.files, b.files) && same(a.media, b.media);

export class History {
  readonly store;
  private run?: { subject: string; time: number };

  constructor(folder: Folder) {
    this.store = createStore<Moment>({ past: [], folder, future: [] });
  }

  get folder(): Folder {
    return this.store.get().folder;
  }

  /** `subject` names what is being typed in or dragged. */
  change(made: (folder: Folder) => Folder, subject?: string): void {
    const { past, folder } = this.store.get();
    const changed = made(folder);
    if (sameFolder(changed, folder)) return;
    const time = Date.now();
    const goesOn = this.run && this.run.subject === subject && time - this.run.time < RUN_MS;
    this.run = subject === undefined ? undefined : { subject, time };
    this.store.set({
      past: goesOn ? past : [...past, folder].slice(-MOST_STEPS),
      folder: changed,
      future: [],
    });
  }

  readonly edit = (made: (files: Files) => Files, subject?: string): void =>
    this.change(({ files, media }) => ({ files: made(files), media }), subject);

  readonly undo = (): void => {
    const { past, folder, future } = this.store.get();
    const earlier = past.at(-1);
    this.run = undefined;
    if (earlier) this.store.set({ past: past.slice(0, -1), folder: earlier, future: [folder, ...future] });
  };

  readonly redo = (): void => {
    const { past, folder, future } = this.store.get();
    const [later, ...rest] = future;
    this.run = undefined;
    if (later) this.store.set({ past: [...past, folder], folder: later, future: rest });
  };
}
