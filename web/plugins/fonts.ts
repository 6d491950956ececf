// Cuts the two typefaces into one small file for each script, so that a page loads only what it shows.
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import { fingerprint, packageFile } from "./packages";

/** The scripts as Fontsource names them, and the code points kept from each. */
const SCRIPTS = {
  latin: "20-7e a0 aa-ab b7 ba-bb c0-ff 2013 2018-2019 201c-201d 2026",
  "latin-ext": "100-17f",
  greek: "384-3ce",
};

const TYPEFACES = [
  {
    family: "Inter",
    weight: "400 700",
    file: (script: string) => `@fontsource-variable/inter/files/inter-${script}-wght-normal.woff2`,
    variationAxes: { wght: { min: 400, max: 700 } },
  },
  {
    family: "EB Garamond",
    weight: "600",
    file: (script: string) => `@fontsource/eb-garamond/files/eb-garamond-${script}-600-normal.woff2`,
  },
];

function characters(range: string): string {
  const [first = 0, last = first] = range.split("-").map((hex) => Number.parseInt(hex, 16));
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
}

export function fonts(): Plugin {
  const rules: string[] = [];
  return {
    name: "fonts",
    async buildStart() {
      rules.length = 0;
      for (const { family, weight, file, variationAxes } of TYPEFACES) {
        for (const [script, list] of Object.entries(SCRIPTS)) {
          const ranges = list.split(" ");
          const source = await subsetFont(packageFile(file(script)), ranges.map(characters).join(""), {
            targetFormat: "woff2",
            keepFeatures: ["kern", "tnum", "lnum"],
            noHinting: true,
            variationAxes,
          });
          const fileName = `assets/${family.replace(" ", "")}-${script}-${fingerprint(source)}.woff2`;
          this.emitFile({ type: "asset", fileName, source });
          rules.push(
            `@font-face{font-family:"${family}";font-weight:${weight};font-display:swap;` +
              `src:url(/${fileName});unicode-range:${ranges.map((range) => `U+${range}`).join()}}`,
          );
        }
      }
    },
    transformIndexHtml: () => [{ tag: "style", children: rules.join("\n"), injectTo: "head" }],
  };
}
