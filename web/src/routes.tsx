// The client's addresses, and moving between them without a reload.
import type { AnchorHTMLAttributes, MouseEvent } from "react";
import { createStore, useStore } from "./device/store";

export type Route =
  { page: "home" } | { page: "studio" } | { page: "seat" | "screen" | "replay"; code: string };

export const CODE_LENGTH = 6;

const path = createStore(location.pathname);
addEventListener("popstate", () => path.set(location.pathname));

export function useRoute(): Route {
  const address = useStore(path);
  const [, code, rest] = /^\/t\/(\w+)(?:\/(screen|replay))?\/?$/i.exec(address) ?? [];
  if (!code) return { page: /^\/studio\/?$/.test(address) ? "studio" : "home" };
  return { page: rest === "screen" || rest === "replay" ? rest : "seat", code: code.toUpperCase() };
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
