// Values that live outside React, some of them kept by the browser from one visit to the next.
import { useSyncExternalStore } from "react";

export interface Store<Value> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

export function createStore<Value>(initial: Value): Store<Value> {
  const listeners = new Set<() => void>();
  let current = initial;
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Kept in `localStorage` and in step between tabs. Where storage is refused, it lasts as long as the page. */
export function keptStore<Value>(name: string, initial: Value, { inStep = true } = {}): Store<Value> {
  const key = `feltwork.${name}`;
  function read(): Value {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  }
  const store = createStore(read());
  if (inStep) addEventListener("storage", (event) => event.key === key && store.set(read()));
  return {
    ...store,
    set(value) {
      store.set(value);
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Private browsing, or a full disk.
      }
    },
  };
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get);
}
