import { defineConfig } from "vite";
import { cardArt } from "./plugins/card-art";
import { credits } from "./plugins/credits";
import { fonts } from "./plugins/fonts";
import { gzip } from "./plugins/gzip";

export default defineConfig({
  logLevel: "warn",
  plugins: [cardArt(), fonts(), credits(), gzip()],
  build: {
    outDir: process.env.FELTWORK_WEB_OUT ?? "../build/share/feltwork/web",
    emptyOutDir: true,
    target: ["es2021", "safari15.4"],
    reportCompressedSize: false,
    rollupOptions: {
      // The icons carry "use client", which means nothing without a server that renders.
      onwarn: (warning, warn) => warning.code === "MODULE_LEVEL_DIRECTIVE" || warn(warning),
    },
  },
});
