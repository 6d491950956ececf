// One viewer's line to a table. It outlives its channels, and asks again until a request is answered.
import { patchView, receiveView, type TableEvent, type View } from "../world/view";
import type { Address, Channel, HostMessage, OpenChannel } from "./channel";
import { Refusal, type RefusalBody, type TableRequest } from "./http";
import { openPolling } from "./polling";
import { openSocket } from "./socket";

export interface LinkListener {
  update(view: View, events: TableEvent[]): void;
  online(online: boolean): void;
  /** The host cannot serve the table just now; the link goes on trying. */
  delayed(reason: Refusal): void;
  /** The table is gone or the token is void; the link has closed for good. */
  ended(error: string): void;
}

/** Follows what travels beside the views. */
export interface StreamListener {
  /** A new channel is open, which knows nothing of what the last one was told. */
  greeted(): void;
  frame(bytes: ArrayBuffer): void;
}

interface Waiting {
  request: TableRequest;
  resolve(version: number): void;
  reject(refusal: Refusal): void;
}

const UNAVAILABLE = 503;
const RETRY_MS = { first: 250, longest: 3_000 };

function isFinal({ status }: RefusalBody): boolean {
  return status < 500 && status !== 429;
}

/** `crypto.randomUUID` is missing over plain HTTP; this is not. */
function requestId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
}

export class Link {
  stream?: StreamListener;
  private readonly waiting = new Map<string, Waiting>();
  private channel?: Channel;
  private view?: View;
  private greeted = false;
  private polling = false;
  /** Channels in a row that were lost before they gave a view. */
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;
  private clockOffsetMs = 0;

  constructor(
    readonly address: Address,
    private readonly listener: LinkListener,
    private readonly channels: Record<"socket" | "polling", OpenChannel> = {
      socket: openSocket,
      polling: openPolling,
    },
  ) {
    this.connect();
  }

  /** Resolves with the version that the request made, or rejects with a `Refusal`. */
  send(request: TableRequest): Promise<number> {
    return new Promise((resolve, reject) => {
      const id = requestId();
      this.waiting.set(id, { request, resolve, reject });
      if (this.greeted) this.channel?.send(id, request);
    });
  }

  get isPolling(): boolean {
    return this.greeted && this.polling;
  }

  /** Sends something once, with no answer, and gives whether there was a socket to take it. */
  tell(message: object): boolean {
    if (!this.greeted || !this.channel?.tell) return false;
    this.channel.tell(message);
    return true;
  }

  /** The host's clock, in milliseconds since 1970. */
  now(): number {
    return Date.now() + this.clockOffsetMs;
  }

  /** Call when the device wakes or finds its network again. */
  wake(): void {
    if (this.channel) this.channel.probe();
    else if (this.retry) this.connect();
  }

  close(): void {
    clearTimeout(this.retry);
    this.channel?.close();
    this.channel = this.retry = undefined;
    this.greeted = false;
  }

  private connect(): void {
    this.close();
    const open = this.polling ? this.channels.polling : this.channels.socket;
    this.channel = open(this.address, {
      message: (message) => this.receive(message),
      frame: (bytes) => this.stream?.frame(bytes),
      lost: () => this.reconnect(),
    });
  }

  /** A channel that worked is tried again; one that never did gives way to the other kind. */
  private reconnect(): void {
    if (!this.greeted) {
      this.failures += 1;
      this.polling = !this.polling;
    }
    this.close();
    if (this.failures >= 2) this.listener.online(false);
    const delay = Math.min(RETRY_MS.first * (1 + this.failures), RETRY_MS.longest);
    // While the host is away, polling follows the socket at once, so that on its return the socket comes first.
    this.retry = setTimeout(() => this.connect(), this.polling && this.failures > 0 ? 0 : delay);
  }

  private receive(message: HostMessage): void {
    if ("now" in message && message.now) this.clockOffsetMs = message.now - Date.now();
    switch (message.type) {
      case "view":
        this.show(receiveView(message), message.events);
        if (!this.greeted) this.greet();
        break;
      case "patch":
        if (this.view) this.show(patchView(this.view, message), message.events);
        break;
      case "done":
        this.waiting.get(message.id)?.resolve(message.version);
        this.waiting.delete(message.id);
        break;
      case "refused":
        this.refuse(message);
        break;
    }
  }

  private show(view: View, events: TableEvent[] = []): void {
    this.view = view;
    this.listener.update(view, events);
  }

  private greet(): void {
    this.greeted = true;
    this.failures = 0;
    this.listener.online(true);
    this.stream?.greeted();
    for (const [id, { request }] of this.waiting) this.channel?.send(id, request);
  }

  private refuse(refusal: RefusalBody & { id?: string }): void {
    if (refusal.id !== undefined && refusal.status !== UNAVAILABLE) {
      this.waiting.get(refusal.id)?.reject(new Refusal(refusal));
      this.waiting.delete(refusal.id);
      return;
    }
    this.close();
    if (isFinal(refusal)) {
      this.listener.ended(refusal.error);
    } else {
      // The host is in trouble and may drop the table: come back, and send the same ids again.
      this.listener.delayed(new Refusal(refusal));
      this.retry = setTimeout(() => this.connect(), RETRY_MS.longest);
    }
  }
}
