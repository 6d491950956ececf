// Ships the licences of the art, fonts and libraries that the pages are made from.
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { packageFile } from "./packages";

const WORKS = [
  ["Playing cards by Adrian Kennard", "@letele/playing-cards"],
  ["Inter by Rasmus Andersson", "@fontsource-variable/inter"],
  ["EB Garamond by Georg Duffner and Octavio Pardo", "@fontsource/eb-garamond"],
  ["Lucide icons", "lucide-react"],
  ["React", "react"],
  ["three.js", "three"],
  ["React Flow", "@xyflow/react"],
  ["D3 by Mike Bostock", "d3-zoom"],
  ["Zustand", "zustand"],
  ["dagre", "@dagrejs/dagre"],
  ["CodeMirror and Lezer by Marijn Haverbeke", "@codemirror/view"],
  ["fflate", "fflate"],
  ["idb-keyval by Jake Archibald", "idb-keyval", "LICENCE"],
];

export function credits(): Plugin {
  return {
    name: "credits",
    generateBundle() {
      const notices = WORKS.map(
        ([title, name, file = "LICENSE"]) => `${title} (${name})\n\n${packageFile(`${name}/${file}`)}`,
      );
      notices.push(readFileSync(new URL("../../src/vision/head/NOTICE", import.meta.url), "utf8"));
      this.emitFile({ type: "asset", fileName: "credits.txt", source: notices.join("\n\n--------\n\n") });
    },
  };
}
