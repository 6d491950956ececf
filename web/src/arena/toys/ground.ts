// What the toys stand on, and the light that falls on them.
import {
  Color,
  DirectionalLight,
  ExtrudeGeometry,
  Float32BufferAttribute,
  Group,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  Vector3,
} from "three";
import type { Size } from "../../scene/eye";
import { rim, roundedShape } from "../../scene/furniture";
import type { Tokens } from "../../styles/tokens";
import type { Obstacle } from "../layout";
import { colourWith, type Finishes, shadowCatcher } from "./Finishes";
import { painted } from "./moulds";
import { nap } from "./patterns";
import { obstacleShape } from "./shapes";

const NAP_TILE_MM = 130;
const FELT_STEPS = 16;
const RULE_MM = 4;
const LIT_FELT = "#2f8c62";
/** What stands behind a pane is lit from the front, and with paler shadows, or its own frame would darken it. */
const RIGS = {
  table: {
    lamp: new Vector3(-0.62, -0.5, 1),
    power: 2.55,
    fill: new Vector3(0.8, 0.5, 0.45),
    fillPower: 0.55,
  },
  pane: { lamp: new Vector3(-0.35, -1, 0.16), power: 1.1, fill: new Vector3(0.7, -0.9, 0.8), fillPower: 2 },
};
const SHADOW = { px: 2048, blurMm: 2.2, marginMm: 90 };

export function lights({ width, height, upright }: Size & { upright: boolean }): Group {
  const reach = Math.hypot(width, height) / 2 + SHADOW.marginMm;
  const rig = RIGS[upright ? "pane" : "table"];
  const lamp = new DirectionalLight("#fff1dc", rig.power);
  lamp.position.copy(rig.lamp).setLength(2 * reach);
  lamp.castShadow = true;
  const { shadow } = lamp;
  const texelMm = (2 * reach) / SHADOW.px;
  shadow.mapSize.setScalar(SHADOW.px);
  Object.assign(shadow, { radius: Math.max(1, SHADOW.blurMm / texelMm), normalBias: 1.6 * texelMm });
  Object.assign(shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach });
  Object.assign(shadow.camera, { near: reach, far: 3 * reach });
  const fill = new DirectionalLight("#cfe0ff", rig.fillPower);
  fill.position.copy(rig.fill);
  const sky = new HemisphereLight("#fff4e6", "#56604a", 1.05);
  sky.position.set(0, 0, 1);
  return new Group().add(lamp, fill, sky);
}

/** Brightest under the lamp. */
function cloth(felt: Size, token: Tokens): Mesh {
  const geometry = new PlaneGeometry(felt.width, felt.height, FELT_STEPS, FELT_STEPS);
  const uv = geometry.getAttribute("uv");
  const colours = Array.from({ length: uv.count }, (_, corner) => {
    const out = 2 * ((uv.getX(corner) - 0.5) ** 2 + (uv.getY(corner) - 0.5) ** 2);
    return new Color(LIT_FELT).lerp(new Color(token("felt")), out ** 0.7).toArray();
  });
  geometry.setAttribute("color", new Float32BufferAttribute(colours.flat(), 3));
  const map = nap();
  map.repeat.set(felt.width / NAP_TILE_MM, felt.height / NAP_TILE_MM);
  return new Mesh(geometry, new MeshLambertMaterial({ map, vertexColors: true }));
}

function shaded(...meshes: Mesh[]): Group {
  const group = new Group();
  for (const mesh of meshes) group.add(Object.assign(mesh, { receiveShadow: true }));
  return group;
}

export function feltTable(felt: Size, token: Tokens): Group {
  const edging = rim(felt, token).map((mesh) => Object.assign(mesh, { castShadow: true }));
  return shaded(cloth(felt, token), ...edging);
}

/** The real table, which is already in a camera's picture, and a brass rule where the rim stops things. */
export function realTable(felt: Size, token: Tokens): Group {
  const grown = (mm: number) => ({ width: felt.width + 2 * mm, height: felt.height + 2 * mm });
  const { width, height } = grown(SHADOW.marginMm);
  const rule = roundedShape(grown(RULE_MM), 2 * RULE_MM);
  rule.holes.push(roundedShape(felt, RULE_MM));
  return shaded(
    new Mesh(new PlaneGeometry(width, height), shadowCatcher()),
    new Mesh(
      new ExtrudeGeometry(rule, { depth: RULE_MM, bevelEnabled: false }),
      new MeshLambertMaterial({ color: token("brass") }),
    ),
  );
}

export function obstacles(all: Obstacle[], real: boolean, finishes: Finishes): Group {
  const meshes = all.map((obstacle) => {
    const shape = painted(obstacleShape(obstacle), colourWith("paint"));
    const mesh = new Mesh(shape, real ? finishes.occluder : finishes.of("paint"));
    return Object.assign(mesh, { castShadow: !real });
  });
  return shaded(...meshes);
}
