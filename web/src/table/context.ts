// What every part of a table's page can see and do.
import { createContext, useContext } from "react";
import type { Command } from "../host/http";
import type { Link } from "../host/link";
import type { Feed } from "../session/feed";
import type { Session } from "../session/useSession";
import type { Words } from "../texts/words";
import type { Action, TableEvent, View } from "../world/view";

export type Panel =
  | "menu"
  | "chat"
  | "sheet"
  | "lastTrick"
  | "review"
  | "story"
  | "rules"
  | "players"
  | "invite"
  | "addPlayer"
  | "moveDevice"
  | "mat"
  | "devices"
  | "houseRules"
  | "settings"
  | "view"
  | "secure"
  | "asides";

export interface Table extends Omit<Session, "feed" | "gone" | "online"> {
  code: string;
  view: View;
  /** What brought the table to this view. */
  events: TableEvent[];
  words: Words;
  /** The address of a file in the game's folder, such as `art/back.svg`. All art and sounds come through it. */
  fileUrl(path: string): string;
  /** Whom this device speaks as: the seat on the screen, another of its seats, or the owner. */
  voice?: Feed;
  /** The line on which the view comes. A practice table has none. */
  link?: Link;
  /** The host's clock. */
  now(): number;
  /** Makes a move, and says why if it is refused. */
  act(action: Action): void;
  /** Sends a command as somebody, and says why if it is refused. */
  command(as: Feed | undefined, command: Command): void;
  panel?: Panel;
  /** Opens a panel over the page, or with none closes it. */
  open(panel?: Panel): void;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("This component belongs inside a TableFrame");
  return table;
}
