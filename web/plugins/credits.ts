// Ships the licences of the art, fonts and libraries that the pages are made from.
import type { Plugin } from "vite";
import { packageFile } from "./packages";

const WORKS = [
  ["Playing cards by Adrian Kennard", "@letele/playing-cards"],
  ["Inter by Rasmus Andersson", "@fontsource-variable/inter"],
  ["EB Garamond by Georg Duffner and Octavio Pardo", "@fontsource/eb-garamond"],
  ["Lucide icons", "lucide-react"],
  ["React", "react"],
  ["three.js", "three"],
];

export function credits(): Plugin {
  return {
    name: "credits",
    generateBundle() {
      const notices = WORKS.map(([title, name]) => `${title} (${name})\n\n${packageFile(`${name}/LICENSE`)}`);
      this.emitFile({ type: "asset", fileName: "credits.txt", source: notices.join("\n\n--------\n\n") });
    },
  };
}
