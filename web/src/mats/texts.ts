// The words for choosing and making a mat. They come with that code, so the way to a seat does not carry them.
import el from "../../texts/mats.el.json";
import en from "../../texts/mats.en.json";
import pt from "../../texts/mats.pt.json";
import { bundledTexts } from "../texts/bundled";

export const say = bundledTexts<typeof en>({ en, el, pt });
