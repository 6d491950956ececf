// The words of the switch that makes a view a pane of glass, which come with its code.
import el from "../../texts/leaning.el.json";
import en from "../../texts/leaning.en.json";
import pt from "../../texts/leaning.pt.json";
import { bundledTexts } from "../texts/bundled";

export const say = bundledTexts<typeof en>({ en, el, pt });
