import { type Picture, WEIGHT_OF } from "./picture";
import "./pictures.css";

const share = (length: number, of: number) => `${(100 * length) / of}%`;

/** A picture in the document. It takes its width from around it. */
export function PictureView({ picture: { width, height, layers, lines } }: { picture: Picture }) {
  return (
    <span className="picture" style={{ aspectRatio: `${width} / ${height}` }} aria-hidden>
      {layers.map((layer) => (
        <img
          key={`${layer.x} ${layer.y} ${layer.url}`}
          src={layer.url}
          alt=""
          draggable={false}
          style={{
            left: share(layer.x, width),
            top: share(layer.y, height),
            width: share(layer.width, width),
            height: share(layer.height, height),
            objectFit: layer.whole ? "contain" : "fill",
          }}
        />
      ))}
      {lines.length > 0 && (
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
          {lines.map(({ text, x, y, size, typeface, colour, squeezed }) => (
            <text
              key={`${x} ${y}`}
              {...{ x, y }}
              fill={colour}
              textLength={squeezed}
              lengthAdjust="spacingAndGlyphs"
              style={{ fontFamily: `var(--${typeface})`, fontSize: size, fontWeight: WEIGHT_OF[typeface] }}
            >
              {text}
            </text>
          ))}
        </svg>
      )}
    </span>
  );
}
