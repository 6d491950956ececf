import { type CSSProperties, type PointerEvent, useEffect, useRef } from "react";
import { clamp } from "../flat/sprites";
import type { Corner, Quad } from "../real/homography";
import { CornerHandle } from "../ui/CornerHandle";
import { say } from "./texts";

interface PhotoCornersProps {
  photo: ImageBitmap;
  /** In shares of the photo. */
  corners: Quad;
  change(update: (corners: Quad) => Quad): void;
}

const NAMES = ["top_left", "top_right", "bottom_right", "bottom_left"] as const;

function withCorner(corners: Quad, index: number, place: (corner: Corner) => Corner): Quad {
  const inside = ([x, y]: Corner): Corner => [clamp(x, 0, 1), clamp(y, 0, 1)];
  return corners.map((corner, each) => (each === index ? inside(place(corner)) : corner)) as Quad;
}

/** A photo with four corners to drag. A tap on it brings the nearest corner there. */
export function PhotoCorners({ photo, corners, change }: PhotoCornersProps) {
  const { width, height } = photo;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => canvas.current?.getContext("2d")?.drawImage(photo, 0, 0), [photo]);

  function bringNearest({ currentTarget, clientX, clientY }: PointerEvent) {
    const box = currentTarget.getBoundingClientRect();
    const [x, y] = [(clientX - box.x) / box.width, (clientY - box.y) / box.height];
    const distances = corners.map((corner) => Math.hypot((corner[0] - x) * width, (corner[1] - y) * height));
    change((old) => withCorner(old, distances.indexOf(Math.min(...distances)), () => [x, y]));
  }

  return (
    <div className="photo-corners" style={{ "--aspect": width / height } as CSSProperties}>
      <canvas
        ref={canvas}
        {...{ width, height }}
        role="img"
        aria-label={say("own.photo")}
        onPointerUp={bringNearest}
      />
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
        <path d={`M0 0H1V1H0zM${corners.join(" ")}z`} />
        <polygon points={corners.join(" ")} />
      </svg>
      {NAMES.map((name, index) => (
        <CornerHandle
          key={name}
          corner={corners[index] ?? [0, 0]}
          aria-label={`${say(`corner.${name}`)}. ${say("corner.keys")}`}
          move={([across, down]) =>
            change((old) => withCorner(old, index, ([x, y]) => [x + across, y + down]))
          }
        />
      ))}
    </div>
  );
}
