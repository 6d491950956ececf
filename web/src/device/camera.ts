// What this page's own camera is doing for a table of real cards.
import { createStore } from "./store";

/** Watching the table, or scanning the hand of a seat that plays on screen. */
export type CameraTask = "station" | "scan";

interface OwnCamera {
  /** It goes on watching the table behind the page. */
  watching: boolean;
  /** The task whose view covers the page. */
  shown?: CameraTask;
}

/** Kept with the tab's history entry, which outlasts a rematch and a reload, and is no other tab's. */
export const ownCamera = createStore<OwnCamera>({ watching: history.state?.watching_table === true });
ownCamera.subscribe(() =>
  history.replaceState({ ...history.state, watching_table: ownCamera.get().watching }, ""),
);

/** Brings a task's view up, or with none puts it away. */
export function showCamera(shown?: CameraTask): void {
  ownCamera.set({ watching: ownCamera.get().watching || shown === "station", shown });
}

export function stopCamera(): void {
  ownCamera.set({ watching: false });
}

/** The camera is wanted for a drawing, so AR lets go of it. */
export const scansDrawing = createStore(false);
