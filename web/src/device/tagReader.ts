// Tells an RFID reader that poses as a keyboard from a person: it types a tag's number in a burst, and then Enter.

const LONGEST_GAP_MS = 70;
const SHORTEST_TAG = 4;
/** Keys go by their place, so that every keyboard layout gives the same number. */
const SIGN = /^(?:Digit|Numpad|Key)(\w)$/;
const TEXT_FIELD =
  'textarea, [contenteditable], input:not([type="radio"], [type="checkbox"], [type="range"])';

/** Gives a function that stops listening. */
export function listenForTags(heard: (tag: string) => void): () => void {
  const stopping = new AbortController();
  const listening = { capture: true, signal: stopping.signal };
  let typed = "";
  let lastMs = 0;
  let released = false;

  function press(event: KeyboardEvent) {
    const { code, target, timeStamp } = event;
    if (/^(Shift|CapsLock|Arrow)/.test(code)) return;
    const inField = target instanceof Element && target.matches(TEXT_FIELD);
    const byPerson = inField || event.repeat || event.ctrlKey || event.altKey || event.metaKey;
    if (byPerson || timeStamp - lastMs > LONGEST_GAP_MS) typed = "";
    if (byPerson) return;
    const isEnter = code.endsWith("Enter");
    // The first key cannot be told from a person's, nor the second from two that are pressed together.
    if (typed.length >= (isEnter ? SHORTEST_TAG : released ? 1 : 2)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (isEnter) heard(typed);
    }
    typed = isEnter ? "" : typed + (SIGN.exec(code)?.[1] ?? "");
    lastMs = timeStamp;
    released = false;
  }

  function release() {
    released = true;
  }

  addEventListener("keydown", press, listening);
  addEventListener("keyup", release, listening);
  return () => stopping.abort();
}
