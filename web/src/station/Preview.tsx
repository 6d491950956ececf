import type { MouseEvent, RefObject } from "react";
import { CardOutlines } from "../reader/CardOutlines";
import { say } from "../real/texts";
import { CornerKeys } from "./CornerKeys";
import type { Point } from "./Reporter";
import type { Glimpse } from "./useSightings";

interface PreviewProps {
  video: RefObject<HTMLVideoElement>;
  glimpse?: Glimpse;
  /** The corners that have been tapped so far, while they are being asked for. */
  tapped?: Point[];
  /** The marker that is being taught. */
  singled?: number;
  onTap(point: Point): void;
}

/** A tapped corner's dot, as a share of the picture's longer side. */
const DOT_RADIUS = 0.018;

function Outlines({
  detection,
  outlines,
  cards = [],
  lesson,
  reading,
  singled,
}: Glimpse & Pick<PreviewProps, "singled">) {
  const meant = reading?.seen?.filter(({ card, piece }) => (card ?? piece) !== undefined) ?? [];
  return (
    <>
      {reading?.calibration && !lesson && (
        <polygon className="seen-table" points={reading.calibration.corners.join(" ")} />
      )}
      {reading?.watched && !outlines && !lesson && (
        <polygon className="seen-zone" points={reading.watched.join(" ")} />
      )}
      {outlines?.map((corners) => (
        <polygon key={corners.join()} className="seen-zone" points={corners.join(" ")} />
      ))}
      {detection.markers.map(([id, ...corners]) => (
        <polygon
          key={corners.join()}
          className="seen-marker"
          data-known={meant.some(({ marker }) => marker === id)}
          data-singled={id === singled}
          points={corners.join(" ")}
        />
      ))}
      <CardOutlines cards={cards} width={detection.width} height={detection.height} />
      {lesson?.corners && <polygon className="seen-lesson" points={lesson.corners.join(" ")} />}
    </>
  );
}

function TappedCorners({ corners, radius }: { corners: Point[]; radius: number }) {
  return (
    <g className="tapped-corners" fontSize={1.3 * radius}>
      <polyline points={corners.join(" ")} />
      {corners.map(([x, y], index) => (
        <g key={`${x} ${y}`}>
          <circle cx={x} cy={y} r={radius} />
          <text {...{ x, y }}>{index + 1}</text>
        </g>
      ))}
    </g>
  );
}

/** The camera's live picture, with what the table sees in it drawn on top. */
export function Preview({ video, glimpse, tapped, singled, onTap }: PreviewProps) {
  const { width = 1, height = 1 } = glimpse?.detection ?? {};

  function tap({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    onTap([x, y]);
  }

  return (
    <div className="preview">
      <video ref={video} muted playsInline aria-hidden tabIndex={-1} />
      <svg
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={say("station.picture")}
        data-asking={tapped !== undefined}
        onPointerUp={tap}
      >
        {/* It cuts off what runs out of the picture. */}
        <svg {...{ width, height }} aria-hidden>
          {glimpse && !tapped && <Outlines {...glimpse} singled={singled} />}
        </svg>
        {tapped && <TappedCorners corners={tapped} radius={DOT_RADIUS * Math.max(width, height)} />}
      </svg>
      {tapped && (
        <CornerKeys key={tapped.length} {...{ width, height }} count={tapped.length} place={onTap} />
      )}
    </div>
  );
}
