// The words of tables with real cards, their cameras and their screens.
import el from "../../texts/real.el.json";
import en from "../../texts/real.en.json";
import pt from "../../texts/real.pt.json";
import { bundledTexts } from "../texts/bundled";

export const say = bundledTexts<typeof en>({ en, el, pt });
