import { Tracker } from "feltwork-tracker";
import * as THREE from "three";

const tracker = await Tracker.load(import.meta.resolve("feltwork-tracker/vision.wasm"));
const picture = await createImageBitmap(await (await fetch("picture.png")).blob());
const target = tracker.addTarget(picture, { width: 277 }); // millimetres, as printed

const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
video.srcObject = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
const renderer = new THREE.WebGLRenderer({ alpha: true, antialias: true });
document.body.append(video, renderer.domElement);
await video.play();
video.onresize = () => renderer.setSize(video.videoWidth, video.videoHeight, false);
renderer.setSize(video.videoWidth, video.videoHeight, false);

const knot = new THREE.Mesh(new THREE.TorusKnotGeometry(30, 10), new THREE.MeshNormalMaterial());
const scene = new THREE.Scene().add(knot.translateZ(25));
const camera = Object.assign(new THREE.Camera(), { matrixAutoUpdate: false });

for (;;) {
  const timeMs = await new Promise((shown) => video.requestVideoFrameCallback(shown));
  const sighting = (await tracker.track(video, { timeMs })).get(target);
  scene.visible = sighting !== undefined;
  if (sighting) {
    camera.matrix.fromArray(sighting.view).invert();
    camera.updateMatrixWorld(true);
    camera.projectionMatrix.fromArray(sighting.projection);
  }
  renderer.render(scene, camera);
}
