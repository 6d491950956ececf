// What the two peers' drivers share.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** @param {string} name A package. @returns {string} */
export function installedVersion(name) {
  const manifest = new URL(`node_modules/${name}/package.json`, import.meta.url);
  return JSON.parse(readFileSync(manifest, "utf8")).version;
}

/** Runs the serve.mjs beside a driver, on the Node that runs us. @param {string} driverUrl */
export const serveCommand = (driverUrl) => [process.execPath, fileURLToPath(new URL("serve.mjs", driverUrl))];
