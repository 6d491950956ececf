// Gadgets that are plugged into this computer. Each port is a pipe to the table's gateway, and knows no protocol.
import { createStore } from "../../device/store";
import { pause } from "../readings";
import { GatewaySocket } from "./GatewaySocket";

/** The part of Web Serial that is used. */
interface SerialPort {
  readable: ReadableStream<Uint8Array> | null;
  writable: WritableStream<Uint8Array> | null;
  getInfo(): { usbVendorId?: number; usbProductId?: number };
  open(options: { baudRate: number }): Promise<void>;
  close(): Promise<void>;
}

interface Serial {
  requestPort(): Promise<SerialPort>;
  getPorts(): Promise<SerialPort[]>;
}

const BAUD = 115_200;
const RETRY_MS = 1_000;

export const { serial } = navigator as { serial?: Serial };

/** The code of the table that this page was last at. */
export const gatewayTable = createStore("");

export const pipes = createStore<Pipe[]>([]);

const modelOf = (port: SerialPort) => JSON.stringify(port.getInfo());
const ignore = () => undefined;

export class Pipe {
  state: "opening" | "open" | "lost" = "opening";
  private stopped = false;
  private reader?: ReadableStreamDefaultReader<Uint8Array>;

  constructor(
    public port: SerialPort,
    readonly number: number,
  ) {}

  async run(): Promise<void> {
    while (!this.stopped) {
      await this.carry().catch(ignore);
      this.become("lost");
      await pause(RETRY_MS);
      await this.findAgain().catch(ignore);
    }
  }

  stop(): void {
    this.stopped = true;
    this.reader?.cancel().catch(ignore);
    pipes.set(pipes.get().filter((pipe) => pipe !== this));
  }

  private become(state: Pipe["state"]): void {
    if (state === this.state) return;
    this.state = state;
    pipes.set([...pipes.get()]);
  }

  /** A gadget that is plugged in again may come back as another port. */
  private async findAgain(): Promise<void> {
    const ports = (await serial?.getPorts()) ?? [];
    if (ports.includes(this.port)) return;
    const isFree = (port: SerialPort) => !pipes.get().some((pipe) => pipe.port === port);
    this.port = ports.find((port) => isFree(port) && modelOf(port) === modelOf(this.port)) ?? this.port;
  }

  /** The socket lasts only while the port does, so that the table knows at once when the gadget has left. */
  private async carry(): Promise<void> {
    const { port } = this;
    await port.open({ baudRate: BAUD });
    const writer = port.writable?.getWriter();
    const socket = new GatewaySocket(gatewayTable, (bytes) => writer?.write(bytes).catch(ignore));
    this.become("open");
    let more = true;
    // Noise on the line fails one stream, and the port then has another.
    while (more && port.readable && !this.stopped) more = await this.drain(port.readable, socket);
    socket.close();
    await writer?.abort().catch(ignore);
    writer?.releaseLock();
    await port.close();
  }

  /** Gives whether the stream failed, and did not just end. */
  private async drain(stream: ReadableStream<Uint8Array>, socket: GatewaySocket): Promise<boolean> {
    const reader = stream.getReader();
    this.reader = reader;
    try {
      for (let read = await reader.read(); !read.done; read = await reader.read()) socket.send(read.value);
      return false;
    } catch {
      return true;
    } finally {
      reader.releaseLock();
    }
  }
}

/** Lets the user choose a port. It must follow a tap or a key. */
export async function plugIn(): Promise<void> {
  const port = await serial?.requestPort().catch(ignore);
  if (!port || pipes.get().some((pipe) => pipe.port === port)) return;
  // A gadget with no serial number must be chosen anew each time that it is plugged in.
  pipes
    .get()
    .find((pipe) => pipe.state === "lost" && modelOf(pipe.port) === modelOf(port))
    ?.stop();
  const pipe = new Pipe(port, (pipes.get().at(-1)?.number ?? 0) + 1);
  pipes.set([...pipes.get(), pipe]);
  void pipe.run();
}
