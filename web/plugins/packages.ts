// Reading what the build takes from npm packages, and naming what it makes of them.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

export function packageFile(path: string): Buffer {
  return readFileSync(new URL(`../node_modules/${path}`, import.meta.url));
}

/** The host caches assets for ever, so their names must change with their contents. */
export function fingerprint(contents: string | Buffer): string {
  return createHash("sha256").update(contents).digest("hex").slice(0, 8);
}
