// The words of the house rules and the bots' levels, which come with their code.
import el from "../../texts/house.el.json";
import en from "../../texts/house.en.json";
import pt from "../../texts/house.pt.json";
import { bundledTexts } from "../texts/bundled";

export const say = bundledTexts<typeof en>({ en, el, pt });
