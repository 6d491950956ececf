// The client's addresses, and moving between them without a reload.
import type { AnchorHTMLAttributes, MouseEvent } from "react";
import { createStore, useStore } from "./device/store";

/** A table's pages other than a seat's. */
const TABLE_PAGES = ["screen", "replay", "station", "scan"] as const;
export type TablePage = (typeof TABLE_PAGES)[number];

export type Route =
  | { page: "home" }
  | { page: "studio" }
  | { page: "level"; game: string; id: string }
  | { page: "seat" | TablePage; code: string };

export const CODE_LENGTH = 6;

const path = createStore(location.pathname);
addEventListener("popstate", () => path.set(location.pathname));

export function useRoute(): Route {
  const address = useStore(path);
  const [, game, id] = /^\/l\/([\w-]+)\/(\w+)$/.exec(address) ?? [];
  if (game && id) return { page: "level", game, id };
  const [, code, rest] = /^\/t\/(\w+)(?:\/(\w+))?\/?$/i.exec(address) ?? [];
  if (!code) return { page: /^\/studio\/?$/.test(address) ? "studio" : "home" };
  return { page: TABLE_PAGES.find((page) => page === rest) ?? "seat", code: code.toUpperCase() };
}

export function navigate(to: string, { replace = false } = {}): void {
  if (replace) history.replaceState(history.state, "", to);
  else history.pushState(null, "", to);
  path.set(to);
}

export function PageLink({ to, ...rest }: AnchorHTMLAttributes<HTMLAnchorElement> & { to: string }) {
  function follow(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to);
  }
  return <a href={to} onClick={follow} {...rest} />;
}
