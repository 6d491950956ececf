// The words of hints and reviews, which come with their code.
import el from "../../texts/advice.el.json";
import en from "../../texts/advice.en.json";
import pt from "../../texts/advice.pt.json";
import { bundledTexts } from "../texts/bundled";

export const say = bundledTexts<typeof en>({ en, el, pt });

export const isKey = (text: string): text is keyof typeof en => Object.hasOwn(en, text);
