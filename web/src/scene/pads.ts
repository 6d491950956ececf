// Virtual buttons, drawn as windows in the felt: a player sees their own finger come down on the mat.
import { Group, Mesh, MeshBasicMaterial, NoBlending } from "three";
import type { Tokens } from "../styles/tokens";
import type { Footprint } from "../world/zones";
import { pointOf, turnOf } from "./eye";
import { roundedSheet } from "./furniture";
import { paintedTexture } from "./painting";

export interface Pad extends Footprint {
  caption: string;
}

const PX_PER_MM = 4;
const PAD_MM = { corner: 12, frame: 3, height: 0.5 };
/** As shares of the pad's height and width. */
const CAPTION = { size: 0.44, room: 0.84 };
const TINT = "66";

function face({ width, height, caption }: Pad, token: Tokens) {
  return paintedTexture({ width: width * PX_PER_MM, height: height * PX_PER_MM }, (brush) => {
    brush.scale(PX_PER_MM, PX_PER_MM);
    brush.fillStyle = `${token("felt-dark")}${TINT}`;
    brush.fillRect(0, 0, width, height);
    brush.strokeStyle = token("brass-light");
    brush.lineWidth = 2 * PAD_MM.frame;
    brush.roundRect(0, 0, width, height, PAD_MM.corner);
    brush.stroke();

    const line = [caption, width / 2, height / 2, CAPTION.room * width] as const;
    Object.assign(brush, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    brush.font = `700 ${CAPTION.size * height}px ${token("sans")}`;
    brush.strokeStyle = token("felt-dark");
    brush.lineWidth = PAD_MM.frame;
    brush.strokeText(...line);
    brush.fillStyle = token("ivory");
    brush.fillText(...line);
  });
}

export function padsOnFelt(pads: Pad[], token: Tokens): Group {
  const group = new Group();
  for (const pad of pads) {
    // Unblended, it replaces the felt's own opacity in the canvas.
    const glass = new MeshBasicMaterial({
      map: face(pad, token),
      blending: NoBlending,
      premultipliedAlpha: true,
    });
    const mesh = new Mesh(roundedSheet(pad, PAD_MM.corner), glass);
    mesh.position.copy(pointOf({ ...pad, height: PAD_MM.height }));
    mesh.quaternion.copy(turnOf(pad.angle));
    group.add(mesh);
  }
  return group;
}
