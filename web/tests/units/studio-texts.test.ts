import { expect, test } from "vitest";
import el from "../../texts/studio.el.json";
import en from "../../texts/studio.en.json";
import pt from "../../texts/studio.pt.json";

const parametersByKey = (texts: Record<string, string>) =>
  Object.entries(texts).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);

test.each(Object.entries({ el, pt }))("the studio's %s has English's keys and parameters", (_, texts) => {
  expect(parametersByKey(texts)).toEqual(parametersByKey(en));
});
