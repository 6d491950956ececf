// Which of the three views this device can offer.
import { type ViewMode, viewMode } from "../device/settings";
import { createStore, useStore } from "../device/store";
import { useRoute } from "../routes";
import { useTable } from "../table/context";
import { studyOf } from "../world/devices";

const failedModes = createStore<ViewMode[]>([]);

/** Leaves a view that cannot be shown, even if a study allows no other. */
export function giveUpMode(mode: ViewMode): void {
  failedModes.set([...failedModes.get(), mode]);
  viewMode.set("flat");
}

/** AR is for something that can be held up to the table: a phone or tablet, and never the shared screen. */
export function useOfferedModes(): ViewMode[] {
  const handheld = useRoute().page === "seat" && navigator.maxTouchPoints > 0;
  const allowed = studyOf(useTable().view)?.views;
  const possible: ViewMode[] = handheld ? ["flat", "3d", "ar"] : ["flat", "3d"];
  const offered = possible.filter((mode) => allowed?.includes(mode) ?? true);
  return offered.length > 0 ? offered : ["flat"];
}

export function useViewMode(): ViewMode {
  const chosen = useStore(viewMode);
  const failed = useStore(failedModes);
  const ready = useOfferedModes().filter((mode) => mode !== "ar" || isSecureContext);
  return ready.includes(chosen) ? chosen : (ready.find((mode) => !failed.includes(mode)) ?? "flat");
}
