// The words of the 3D and AR views. They come with the views' code, so the way to a seat does not carry them.
import el from "../../texts/scene.el.json";
import en from "../../texts/scene.en.json";
import pt from "../../texts/scene.pt.json";
import { bundledTexts } from "../texts/bundled";

export const say = bundledTexts<typeof en>({ en, el, pt });
