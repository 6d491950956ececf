// After a quick drag Chromium flings, even where nothing may scroll, and takes the next tap for stopping that.

/** A finger that has moved less may still be tapping. */
const SLOP_PX = 10;

function takesDrags(element: Element | null): boolean {
  if (!element) return false;
  return getComputedStyle(element).touchAction === "none" || takesDrags(element.parentElement);
}

/** The listeners last for one touch, since any that stayed on the page would slow its scrolling. */
function claim(surface: HTMLElement, start: Touch): void {
  const lifted = new AbortController();
  const options = { passive: false, signal: lifted.signal };
  const own = ({ changedTouches }: TouchEvent) =>
    Array.from(changedTouches).find(({ identifier }) => identifier === start.identifier);
  let dragged = false;
  function move(event: TouchEvent) {
    const { clientX, clientY } = own(event) ?? start;
    dragged ||= Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLOP_PX;
    if (dragged && event.cancelable) event.preventDefault();
  }
  surface.addEventListener("touchmove", move, options);
  for (const end of ["touchend", "touchcancel"] as const)
    surface.addEventListener(end, (event) => own(event) && lifted.abort(), options);
}

/** Keeps every drag on a surface with `touch-action: none` from the browser. */
export function claimDrags(): void {
  function press({ changedTouches }: TouchEvent) {
    for (const touch of Array.from(changedTouches)) {
      const surface = touch.target as HTMLElement;
      if (takesDrags(surface)) claim(surface, touch);
    }
  }
  addEventListener("touchstart", press, { capture: true, passive: true });
}
