import { expect, test } from "vitest";
import { mainLens } from "../../src/ar/lenses";

const lenses = (...labels: string[]) => labels.map((label) => ({ label, deviceId: label }));

test("on Android the main lens is the rear camera with the lowest number", () => {
  const found = mainLens(
    lenses("camera2 1, facing front", "camera2 2, facing back", "camera2 0, facing back"),
  );
  expect(found?.label).toBe("camera2 0, facing back");
});

test("where the names do not tell, the choice is left to the browser", () => {
  expect(mainLens(lenses("Front Camera", "Back Ultra Wide Camera", "Back Camera", ""))).toBeUndefined();
});
