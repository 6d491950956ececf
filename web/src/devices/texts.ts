// The words of gadgets, wands, diceboxes, tags and studies.
import el from "../../texts/devices.el.json";
import en from "../../texts/devices.en.json";
import pt from "../../texts/devices.pt.json";
import { bundledTexts } from "../texts/bundled";

export const say = bundledTexts<typeof en>({ en, el, pt });
