// A gadget's bytes to and from a table. What is sent while the socket is down is dropped: the protocol catches up.
import { keptStore, type Store } from "../../device/store";
import { tablePath } from "../../host/http";

const RETRY_MS = 1_000;
/** The host speaks each second. */
const LONGEST_SILENCE_MS = 8_000;

const KEY_BYTES = 16;

const keptKey = keptStore("gatewayKey", "");

/** The table knows this browser's gadgets by it, so nobody else behind the same proxy can pass for them. */
function gatewayKey(): string {
  if (!keptKey.get()) {
    const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
    keptKey.set(Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return keptKey.get();
}

export class GatewaySocket {
  private socket?: WebSocket;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly stopFollowing: () => void;

  constructor(
    private readonly table: Store<string>,
    private readonly heard: (bytes: Uint8Array) => void,
  ) {
    let code = table.get();
    this.stopFollowing = table.subscribe(() => {
      if (table.get() !== code) this.connect();
      code = table.get();
    });
    this.connect();
  }

  send(bytes: Uint8Array): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(bytes);
  }

  close(): void {
    this.stopFollowing();
    this.hangUp();
  }

  private connect(): void {
    this.hangUp();
    const path = tablePath(this.table.get(), "gateway");
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${path}?key=${gatewayKey()}`);
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onclose = () => this.connectIn(RETRY_MS);
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) => {
      this.connectIn(LONGEST_SILENCE_MS);
      this.heard(typeof data === "string" ? new TextEncoder().encode(data) : new Uint8Array(data));
    };
    this.connectIn(LONGEST_SILENCE_MS);
  }

  private connectIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.connect(), ms);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }
}
