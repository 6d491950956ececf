import { PerspectiveCamera, Vector3 } from "three";
import { expect, onTestFinished, test, vi } from "vitest";
import { aimThrough, middleOfPane, paneEye } from "../../src/arena/aiming/pane";
import { followTilt } from "../../src/leaning/inputs";
import { leant } from "../../src/leaning/projection";
import { aim, type Eye, project, turnOf } from "../../src/scene/eye";

// A pane of 400 by 300 mm in the plane y = 0, about the origin. With its margins it fills 864 by 664 px, at 2 px a mm.
const PANE = { width: 400, height: 300, y: 0, z: -150, distance: 500 };
const SCREEN = { x: 0, y: 0, width: 864, height: 664 };

const eyeAt = (x: number, y: number, z: number) =>
  leant(paneEye(PANE, SCREEN), middleOfPane(PANE), new Vector3(x, y, z));
const rounded = (numbers: number[]) => numbers.map((number) => Math.round(number * 1000) / 1000 || 0);

/** Where WebGL draws a point. The names and buttons over the canvas must be put at the same place. */
function drawn(eye: Eye, ...point: [number, number, number]): number[] {
  const camera = new PerspectiveCamera();
  aim(camera, eye, SCREEN);
  camera.updateMatrixWorld();
  const { x, y } = new Vector3(...point).project(camera);
  const pixel = rounded([((1 + x) * SCREEN.width) / 2, ((1 - y) * SCREEN.height) / 2]);
  expect(rounded(project(eye, new Vector3(...point))?.toArray() ?? [])).toEqual(pixel);
  return pixel;
}

test("a point is drawn where the line from the eye to it crosses the glass", () => {
  // The eye is 100 mm to the right, 50 up, and 400 from the glass.
  const eye = eyeAt(0.2, 0.1, -0.2);
  expect(rounded(eye.position.toArray())).toEqual([100, -400, 50]);
  // 400 behind the middle: the line crosses halfway, 50 right and 25 up.
  expect(drawn(eye, 0, 400, 0)).toEqual([432 + 100, 332 - 50]);
  // 80 in front of it: the line goes on a quarter as far again, to 25 left and 12.5 down.
  expect(drawn(eye, 0, -80, 0)).toEqual([432 - 50, 332 + 25]);
  // 100 behind, 150 left and 100 down: four fifths of the way, at 100 left and 70 down.
  expect(drawn(eye, -150, 100, -100)).toEqual([432 - 200, 332 + 140]);
});

test("the corners of the glass stay put however the eye leans", () => {
  for (const eye of [eyeAt(0, 0, 0), eyeAt(0.5, -0.35, 0.3), eyeAt(-0.3, 0.2, -0.3)]) {
    expect(drawn(eye, -200, 0, 150)).toEqual([32, 32]);
    expect(drawn(eye, 200, 0, -150)).toEqual([832, 632]);
  }
});

test("from a chair, the glass is square to the line of sight through the table's middle", () => {
  // 1,000 mm away, 60 degrees from above and from the table's right, with a lens of 1,000 px.
  const turn = turnOf(90, 60);
  const chair = {
    ...paneEye(PANE, SCREEN),
    turn,
    focal: 1000,
    position: new Vector3(0, 0, 1000).applyQuaternion(turn),
  };
  const eye = leant(chair, new Vector3(), new Vector3(0.3, 0, 0));
  expect(drawn(eye, 0, 120, 0)).toEqual([432 + 120, 332]);
  // 400 mm above the table's middle is 200 before the glass, so it goes 300 * 200 / 800 the other way.
  expect(drawn(eye, 0, 0, 400)[0]).toBe(432 - 75);
});

test("a tap aims at its own point of the glass, wherever the eye is", () => {
  expect(rounded(aimThrough(PANE, eyeAt(0.4, -0.2, 0.1), 432 + 200, 332 - 80).toArray())).toEqual([
    0.25, 0.1,
  ]);
});

/** Holds a phone at these angles, with its picture turned by `orientation`, and gives the lean across and up. */
function tiltedPhone() {
  const page = Object.assign(new EventTarget(), { orientation: 0 });
  vi.stubGlobal("window", page).stubGlobal("addEventListener", page.addEventListener.bind(page));
  onTestFinished(() => void vi.unstubAllGlobals());
  let lean = new Vector3();
  followTilt((next) => {
    lean = next;
  }, new AbortController().signal);
  return (orientation: number, alpha: number, beta: number, gamma: number) => {
    page.orientation = orientation;
    page.dispatchEvent(Object.assign(new Event("deviceorientation"), { alpha, beta, gamma }));
    return rounded([lean.x, lean.y]);
  };
}

test("a tilted screen is seen from the side of its nearer edge, however the phone is held", () => {
  const hold = tiltedPhone();
  const tan20 = 0.364;
  expect(hold(0, 0, 40, 0)).toEqual([0, 0]);
  expect(hold(0, 0, 40, 20)).toEqual([-tan20, 0]);
  expect(hold(0, 0, 60, 0)).toEqual([0, tan20]);
  // On its left side its top is the picture's left, and its right edge the picture's top. It rests anew.
  expect(hold(90, 90, 0, 0)).toEqual([0, 0]);
  expect(hold(90, 90, 20, 0)).toEqual([-tan20, 0]);
  expect(hold(90, 90, 0, -20)).toEqual([0, tan20]);
  expect(hold(270, 270, 0, 0)).toEqual([0, 0]);
  expect(hold(270, 270, 20, 0)).toEqual([tan20, 0]);
});

test("a phone that is turned far takes its resting place along", () => {
  const hold = tiltedPhone();
  hold(0, 0, 0, 0);
  expect(hold(0, 0, 72, 0)).toEqual([0, 0.625]);
  expect(hold(0, 0, 40, 0)).toEqual([0, 0]);
});
