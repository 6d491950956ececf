// One server's process: starts it, reads its costs from Linux's /proc, and ends it.
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const ticksPerSecond = 100; // USER_HZ

export class Server {
  #folder = mkdtempSync(join(tmpdir(), "feltwork-bench-"));
  #child;

  /** @param {(folder: string) => string[]} command Gets an empty folder that goes when the server does. */
  constructor(command) {
    const words = command(this.#folder);
    // setpriv becomes the server, and has the kernel end it even if this process is killed outright.
    this.#child = spawn("setpriv", ["--pdeathsig", "KILL", ...words], {
      env: { PATH: process.env.PATH, NODE_ENV: "production" },
      stdio: ["ignore", "pipe", "inherit"],
    });
    process.on("exit", this.#discard);

    /** @type {Promise<never>} Rejects when the process ends. */
    this.failure = new Promise((_, reject) => {
      this.#child.on("error", reject);
      this.#child.on("exit", (code, signal) =>
        reject(new Error(`${words.join(" ")} ended early (${signal ?? code}).`)),
      );
    });

    /** @type {Promise<string>} The first loopback URL that it prints. */
    this.url = new Promise((resolve) => {
      createInterface(this.#child.stdout).on("line", (line) => {
        const found = line.match(/http:\/\/127\.0\.0\.1:\d+/);
        if (found) resolve(found[0]);
      });
    });
  }

  /** User and system time, of all threads. */
  cpuSeconds() {
    const stat = readFileSync(`/proc/${this.#child.pid}/stat`, "utf8");
    const [user, system] = stat
      .slice(stat.lastIndexOf(")") + 2)
      .split(" ")
      .slice(11, 13);
    return (Number(user) + Number(system)) / ticksPerSecond;
  }

  residentKb() {
    return Number(readFileSync(`/proc/${this.#child.pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)?.[1]);
  }

  async stop() {
    this.#child.kill("SIGKILL");
    await this.failure.catch(() => {});
    process.off("exit", this.#discard);
    this.#discard();
  }

  #discard = () => {
    this.#child.kill("SIGKILL");
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  };
}
