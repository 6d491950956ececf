import { useEffect, useRef } from "react";

/** Calls back when a value changes, but not for the one that the page found on arriving. */
export function useChange<Value>(value: Value, changed: (value: Value, before: Value) => void): void {
  const previous = useRef(value);
  useEffect(() => {
    if (previous.current !== value) changed(value, previous.current);
    previous.current = value;
  });
}
