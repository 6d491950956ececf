// Which of the three views this device can offer.
import { type ViewMode, viewMode } from "../device/settings";
import { useStore } from "../device/store";
import { useRoute } from "../routes";

/** AR is for something that can be held up to the table: a phone or tablet, and never the shared screen. */
export function useOfferedModes(): ViewMode[] {
  const handheld = useRoute().page === "seat" && navigator.maxTouchPoints > 0;
  return handheld ? ["flat", "3d", "ar"] : ["flat", "3d"];
}

export function useViewMode(): ViewMode {
  const chosen = useStore(viewMode);
  return useOfferedModes().includes(chosen) && (chosen !== "ar" || isSecureContext) ? chosen : "flat";
}
