// The words of drawings and pages, which come with their code.
import el from "../../texts/drawing.el.json";
import en from "../../texts/drawing.en.json";
import pt from "../../texts/drawing.pt.json";
import { bundledTexts } from "../texts/bundled";

export const say = bundledTexts<typeof en>({ en, el, pt });
