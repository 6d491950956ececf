import { cardArt } from "../../cards/art";

const HAND = ["10C", "JD", "QS", "KH"];
const PIPS = [-1, 0, 1];

function Dice() {
  return [-1, 1].map((side) => (
    <g key={side} transform={`translate(${side * 27} ${side * 4}) rotate(${side * 14})`}>
      <rect x="-21" y="-21" width="42" height="42" rx="8" fill="var(--ivory)" />
      {PIPS.map((pip) => (
        <circle key={pip} cx={pip * 11} cy={pip * 11} r="4" fill={side < 0 ? "var(--ink)" : "var(--red)"} />
      ))}
      {side < 0 && [-11, 11].map((at) => <circle key={at} cx={at} cy={-at} r="4" fill="var(--ink)" />)}
    </g>
  ));
}

function Squares() {
  const square = (column: number, row: number) => (
    <rect
      key={`${column} ${row}`}
      x={column * 24 - 12}
      y={row * 24 - 12}
      width="24"
      height="24"
      fill={(column + row) % 2 ? "var(--wood-light)" : "var(--ivory-dark)"}
    />
  );
  return (
    <g transform="rotate(-6)">
      {PIPS.flatMap((row) => PIPS.map((column) => square(column, row)))}
      <circle cx="0" cy="0" r="8" fill="var(--red)" />
      <circle cx="24" cy="-24" r="8" fill="var(--blue)" />
    </g>
  );
}

function Stones() {
  return (
    <g transform="rotate(5)">
      <rect x="-38" y="-38" width="76" height="76" rx="5" fill="var(--brass)" />
      <path d="M-12 -36v72M12 -36v72M-36 -12h72M-36 12h72" stroke="var(--wood)" />
      {PIPS.map((at) => (
        <circle key={at} cx={at * 24} cy={at * 24} r="9" fill="var(--ink)" />
      ))}
      {[0, 24].map((x) => (
        <circle key={x} cx={x} cy="-24" r="9" fill="var(--ivory)" />
      ))}
    </g>
  );
}

function Cards({ faces }: { faces: string[] }) {
  return faces.map((face, index) => (
    <g key={face} transform={`rotate(${(index - (faces.length - 1) / 2) * 14} 0 70)`}>
      <rect x="-25" y="-36" width="50" height="70" rx="4" fill="var(--ivory)" stroke="#0003" />
      <image href={cardArt(false).url(face)} x="-25" y="-36" width="50" height="70" />
    </g>
  ));
}

function Pair() {
  return [undefined, "QS", undefined, "QS"].map((face, index) => {
    const box = { x: (index - 2) * 46 + 2, y: -29, width: 42, height: 58 };
    return (
      <g key={box.x}>
        <rect {...box} rx="4" fill="var(--ivory)" stroke="#0003" />
        <image href={cardArt(false).url(face)} {...box} />
      </g>
    );
  });
}

/** A small picture for a template, chosen by what its name suggests. */
export function Emblem({ hint }: { hint: string }) {
  let picture = <Cards faces={HAND} />;

  if (/dice/i.test(hint)) picture = <Dice />;
  if (/board/i.test(hint)) picture = <Squares />;
  if (/pair/i.test(hint)) picture = <Pair />;
  if (/row|grid/i.test(hint)) picture = <Stones />;
  return (
    <svg className="emblem" viewBox="-100 -52 200 104" aria-hidden="true">
      {picture}
    </svg>
  );
}
