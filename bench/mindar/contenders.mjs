// Runs in the page that web/bench/targets.ts opens. Each contender prepares picture.png, and then is shown every
// frame of a video on the same canvas. For each it gives its time, and where it would draw the picture's corners.
import { Tracker } from "./node_modules/feltwork-tracker/dist/index.js";
import { Compiler, Controller } from "./node_modules/mind-ar/dist/mindar-image.prod.js";

const WIDTH_MM = 277;
const FRAME_MS = 1000 / 30;
const FRAME_HEADER_BYTES = "FRAME\n".length;
/** Clockwise from the top left, about the middle, with y up. */
const CORNERS = [
  [-0.5, 0.5],
  [0.5, 0.5],
  [0.5, -0.5],
  [-0.5, -0.5],
];

const loadPicture = async () => createImageBitmap(await (await fetch("picture.png")).blob());

async function timed(work) {
  const startMs = performance.now();
  const result = await work();
  return { result, tookMs: performance.now() - startMs };
}

async function openVideo(name) {
  const bytes = new Uint8Array(await (await fetch(name)).arrayBuffer());
  const start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const [width, height] = new TextDecoder()
    .decode(bytes.subarray(0, start))
    .match(/ W(\d+) H(\d+)/)
    .slice(1)
    .map(Number);
  const stride = FRAME_HEADER_BYTES + 1.5 * width * height;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  function show(index) {
    const planes = bytes.subarray(start + index * stride + FRAME_HEADER_BYTES, start + (index + 1) * stride);
    const frame = new VideoFrame(planes, {
      format: "I420",
      codedWidth: width,
      codedHeight: height,
      timestamp: 0,
    });
    brush.drawImage(frame, 0, 0);
    frame.close();
    // Makes the canvas do its drawing now, outside anybody's time.
    brush.getImageData(0, 0, 1, 1);
  }
  return { canvas, show, frames: (bytes.length - start) / stride };
}

/** In pixels that are counted from the middle of the first. */
function drawnAt(points, view, projection, { width, height }) {
  const matrix = new DOMMatrix(projection).multiply(new DOMMatrix(view));
  return points.map((point) => {
    const { x, y, w } = matrix.transformPoint(new DOMPoint(...point));
    return [(width * (1 + x / w)) / 2 - 0.5, (height * (1 - y / w)) / 2 - 0.5];
  });
}

const Feltwork = {
  async prepare() {
    this.tracker ??= await Tracker.load("node_modules/feltwork-tracker/dist/vision.wasm");
    this.tracker.clearTargets();
    const picture = await loadPicture();
    const { result, tookMs } = await timed(() => this.tracker.addTarget(picture, { width: WIDTH_MM }));
    this.target = result;
    return tookMs;
  },

  async follow(name) {
    const { canvas, show, frames } = await openVideo(name);
    this.tracker.reset();
    const looks = [];
    for (let index = 0; index < frames; index++) {
      show(index);
      const { result, tookMs } = await timed(() => this.tracker.track(canvas, { timeMs: index * FRAME_MS }));
      const { view, projection, size } = result.get(this.target) ?? {};
      const points = size && CORNERS.map(([x, y]) => [x * size.width, y * size.height]);
      looks.push({ tookMs, corners: points && drawnAt(points, view, projection, canvas) });
    }
    return looks;
  },
};

const MindAR = {
  async prepare() {
    const picture = await loadPicture();
    const compiler = new Compiler();
    const { tookMs } = await timed(() => compiler.compileImageTargets([picture], () => undefined));
    this.compiled = compiler.exportData();
    return tookMs;
  },

  /** Its own loop runs, with its default filter, but it shows a pose at once instead of after five frames. */
  async follow(name) {
    const { canvas, show, frames } = await openVideo(name);
    const controller = new Controller({
      inputWidth: canvas.width,
      inputHeight: canvas.height,
      warmupTolerance: 0,
    });
    const [[width, height]] = controller.addImageTargetsFromBuffer(this.compiled).dimensions;
    const points = CORNERS.map(([x, y]) => [(x + 0.5) * width, (y + 0.5) * height]);
    const looks = [];
    // Its filter reads this clock, which must run with the video however long a frame takes.
    Date.now = () => 1 + looks.length * FRAME_MS;
    show(0);
    controller.dummyRun(canvas);

    // Its loop waits for the screen between frames, which is not its work.
    let startMs = 0;
    const loadInput = controller.inputLoader.loadInput.bind(controller.inputLoader);
    controller.inputLoader.loadInput = (input) => {
      startMs = performance.now();
      return loadInput(input);
    };
    await new Promise((ended) => {
      let corners;
      controller.onUpdate = ({ type, worldMatrix }) => {
        if (type === "updateMatrix") {
          corners = worldMatrix
            ? drawnAt(points, worldMatrix, controller.getProjectionMatrix(), canvas)
            : undefined;
        } else if (looks.push({ tookMs: performance.now() - startMs, corners }) < frames) {
          show(looks.length);
        } else {
          controller.dispose();
          ended();
        }
      };
      controller.processVideo(canvas);
    });
    return looks;
  },
};

window.contenders = { Feltwork, MindAR };
