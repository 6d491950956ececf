import { useLayoutEffect } from "react";
import type { Vector3 } from "three";
import { useKeys } from "../../device/keys";
import type { Area } from "../../play/surface";
import { say } from "../../real/texts";
import { useTablePicture } from "../../real/useTablePicture";
import { pointOf, type Size } from "../../scene/eye";
import { useTable } from "../../table/context";
import { isPictureShown } from "../../world/surface";
import { findAll, numberOf } from "../../world/tree";
import { spotOf } from "../../world/zones";
import type { ArenaScene } from "../ArenaScene";
import { fitted } from "./eyes";
import { useHands } from "./useHands";

interface StationPictureProps {
  scene: ArenaScene;
  felt: Size;
  area: Area;
  /** Told where the camera is, for as long as there is a picture. */
  onEye(position?: Vector3): void;
}

/** A camera that does not say where it is, is taken to hang over the middle, this many tables high. */
const USUAL_HEIGHT_IN_TABLES = 1.2;

/** The station's picture under the arena, on the one screen that is shown it. */
export function StationPicture({ scene, felt, area, onEye }: StationPictureProps) {
  const { code, view } = useTable();
  const examine = useHands(scene, useKeys(code).picture !== undefined && isPictureShown(view));
  const latest = useTablePicture(true, examine);
  const address = isPictureShown(view) ? latest : undefined;
  const shown = address !== undefined;
  const eye = findAll(view.world.live, "eye").find(({ source, z }) => source === "station" && z);
  const { x, y } = spotOf(eye);
  const height = numberOf(eye, "z") ?? USUAL_HEIGHT_IN_TABLES * Math.max(felt.width, felt.height);

  useLayoutEffect(() => {
    if (!shown) return undefined;
    onEye(pointOf({ x, y, height }));
    return () => onEye(undefined);
  }, [shown, x, y, height, onEye]);

  if (!address) return null;
  const { x: left, y: top, ...size } = fitted(felt, area);
  return (
    <img
      className="arena-station"
      src={address}
      alt={say("station.picture")}
      style={{ left, top, ...size }}
    />
  );
}
