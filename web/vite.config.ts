import { resolve } from "node:path";
import { defineConfig } from "vite";
import { cardArt } from "./plugins/card-art";
import { credits } from "./plugins/credits";
import { fonts } from "./plugins/fonts";
import { gzip } from "./plugins/gzip";

const MODULE = resolve(process.env.FELTWORK_WASM ?? "../build/wasm/vision.wasm");
const FACE_WEIGHTS = "node_modules/@mediapipe/face_detection/face_detection_short_range.tflite";

/** The client takes the tracker's package from its sources. */
export const alias = [
  { find: /^feltwork-tracker\/vision\.wasm/, replacement: MODULE },
  { find: /^feltwork-tracker\/cards\.weights/, replacement: resolve("../src/vision/cards/cards.weights") },
  { find: /^feltwork-tracker\/face\.tflite/, replacement: resolve(FACE_WEIGHTS) },
  { find: /^feltwork-tracker$/, replacement: resolve("../packages/tracker/src/index.ts") },
];

export default defineConfig({
  logLevel: "warn",
  plugins: [cardArt(), fonts(), credits(), gzip()],
  resolve: { alias },
  build: {
    outDir: process.env.FELTWORK_WEB_OUT ?? "../build/share/feltwork/web",
    emptyOutDir: true,
    target: ["es2021", "safari15.4"],
    reportCompressedSize: false,
    // In kilobytes. The 3D view and the studio are large, and fetched only by those who choose them.
    chunkSizeWarningLimit: 900,
    rollupOptions: {
      // The icons carry "use client", which means nothing without a server that renders.
      onwarn: (warning, warn) => warning.code === "MODULE_LEVEL_DIRECTIVE" || warn(warning),
    },
  },
});
