// The words of the arena, which come with its code.
import el from "../../texts/arena.el.json";
import en from "../../texts/arena.en.json";
import pt from "../../texts/arena.pt.json";
import { bundledTexts } from "../texts/bundled";

export const say = bundledTexts<typeof en>({ en, el, pt });
