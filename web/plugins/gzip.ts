// Writes FILE.gz beside each compressible file; the host serves it in the file's place.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const COMPRESSIBLE = /\.(html|js|css|json|svg|txt|wasm|weights|tflite)$/;

export function gzip(): Plugin {
  return {
    name: "gzip",
    writeBundle({ dir = "." }, bundle) {
      for (const file of Object.values(bundle).filter(({ fileName }) => COMPRESSIBLE.test(fileName))) {
        const contents = file.type === "chunk" ? file.code : file.source;
        writeFileSync(join(dir, `${file.fileName}.gz`), gzipSync(contents, { level: 9 }));
      }
    },
  };
}
