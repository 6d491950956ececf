// What the socket and long polling have in common, so that the link can use either.
import type { Patch, SentView } from "../world/view";
import type { RefusalBody, TableRequest } from "./http";

export type HostMessage =
  | ({ type: "view" } & SentView)
  | ({ type: "patch" } & Patch)
  | { type: "done"; id: string; version: number }
  | ({ type: "refused"; id?: string } & RefusalBody)
  | { type: "pong"; now: number };

export interface Address {
  code: string;
  token?: string;
}

export interface Channel {
  send(id: string, request: TableRequest): void;
  /** Sends something that gets no answer. Only the socket can. */
  tell?(message: object): void;
  /** The device has just woken: find out quickly whether the channel is still alive. */
  probe(): void;
  close(): void;
}

export interface ChannelListener {
  message(message: HostMessage): void;
  frame(bytes: ArrayBuffer): void;
  /** Called once, and never after `close`. */
  lost(): void;
}

export type OpenChannel = (address: Address, listener: ChannelListener) => Channel;
