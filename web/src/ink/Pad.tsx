import type { Point, Size } from "feltwork-tracker";
import { Eraser, Sparkles, Trash2, Undo2 } from "lucide-react";
import { type CSSProperties, type PointerEvent, useLayoutEffect, useRef, useState } from "react";
import { createStore, useStore } from "../device/store";
import { Button, IconButton } from "../ui/controls";
import { Form } from "../ui/Form";
import type { Level } from "./levels";
import { readPicture } from "./reading";
import { say } from "./texts";

/** The first is the black that stays fixed. */
const PENS = {
  black: "#1c1a17",
  red: "#e2452f",
  blue: "#2f6fd0",
  green: "#2f9e57",
  orange: "#f08c1e",
  eraser: "#ffffff",
};
type Pen = keyof typeof PENS;

const SIDE_PX = 1024;
const NIB_PX = { pen: 12, eraser: 56 };
const MOST_ASPECT = 1.5;

interface Stroke {
  pen: Pen;
  points: Point[];
}

/** It outlasts the pad, so that a drawing can be tried and then gone on with. Wiping it is a step to undo too. */
const sheet = createStore<{ size?: Size; strokes: (Stroke | "wipe")[] }>({ strokes: [] });

function paint(canvas: HTMLCanvasElement | null, strokes: Stroke[]): void {
  const brush = canvas?.getContext("2d", { willReadFrequently: true });
  if (!brush) return;
  Object.assign(brush, { lineCap: "round", lineJoin: "round" });
  for (const { pen, points } of strokes) {
    Object.assign(brush, { strokeStyle: PENS[pen], lineWidth: NIB_PX[pen === "eraser" ? pen : "pen"] });
    brush.stroke(new Path2D(`M${points.join(" ")}l0.01 0`));
  }
}

function sizeFor(aspect: number): Size {
  const shape = Math.max(1 / MOST_ASPECT, Math.min(MOST_ASPECT, aspect));
  return {
    width: Math.round(SIDE_PX * Math.min(1, shape)),
    height: Math.round(SIDE_PX / Math.max(1, shape)),
  };
}

interface PadProps {
  /** Width over height. Left out, the paper suits the screen. */
  aspect?: number;
  deed: string;
  take(level: Level): Promise<void>;
}

/** Paper and felt pens. What is drawn goes through the same recogniser as a photo. */
export function Pad({ aspect, deed, take }: PadProps) {
  const { size: kept, strokes } = useStore(sheet);
  const shown = strokes.slice(strokes.lastIndexOf("wipe") + 1) as Stroke[];
  const [fresh] = useState(() => sizeFor(aspect ?? innerWidth / innerHeight));
  const size = strokes.length > 0 && kept ? kept : fresh;
  const [pen, setPen] = useState<Pen>("black");
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawing = useRef<Stroke & { pointer: number }>();
  const keep = (all: typeof strokes) => sheet.set({ size, strokes: all });

  useLayoutEffect(() => {
    const brush = canvas.current?.getContext("2d", { willReadFrequently: true });
    if (brush) Object.assign(brush, { fillStyle: PENS.eraser }).fillRect(0, 0, size.width, size.height);
    paint(canvas.current, shown);
  });

  function onPointerMove({ pointerId, nativeEvent, currentTarget }: PointerEvent) {
    const stroke = drawing.current;
    if (stroke?.pointer !== pointerId) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const from = Math.max(0, stroke.points.length - 1);
    for (const { clientX, clientY } of [...(nativeEvent.getCoalescedEvents?.() ?? []), nativeEvent])
      stroke.points.push([((clientX - left) * size.width) / width, ((clientY - top) * size.width) / width]);
    paint(canvas.current, [{ pen: stroke.pen, points: stroke.points.slice(from) }]);
  }

  function onPointerDown(event: PointerEvent) {
    if (drawing.current || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drawing.current = { pen, points: [], pointer: event.pointerId };
    onPointerMove(event);
  }

  function onLostPointerCapture({ pointerId }: PointerEvent) {
    if (drawing.current?.pointer !== pointerId) return;
    keep([...strokes, drawing.current]);
    drawing.current = undefined;
  }

  async function finish() {
    const pixels = canvas.current?.getContext("2d")?.getImageData(0, 0, size.width, size.height);
    const level = pixels && (await readPicture(pixels));
    if (level) await take(level);
  }

  return (
    <>
      <div className="easel-work">
        <canvas
          ref={canvas}
          className="leaf easel-paper"
          role="img"
          aria-label={say("pad.paper")}
          style={{ "--aspect": size.width / size.height } as CSSProperties}
          {...{ ...size, onPointerDown, onPointerMove, onLostPointerCapture }}
        />
      </div>
      <Form className="easel-tools" submit={finish}>
        {aspect === undefined && <p className="centred">{say("pad.hint")}</p>}
        <div className="pens" role="radiogroup" aria-label={say("pad.pens")}>
          {(Object.keys(PENS) as Pen[]).map((each) => (
            <label key={each} title={say(`pen.${each}`)} style={{ "--ink": PENS[each] } as CSSProperties}>
              <input
                type="radio"
                name="pen"
                aria-label={say(`pen.${each}`)}
                checked={each === pen}
                onChange={() => setPen(each)}
              />
              {each === "eraser" && <Eraser aria-hidden />}
            </label>
          ))}
        </div>
        <IconButton
          icon={Undo2}
          label={say("pad.undo")}
          disabled={strokes.length === 0}
          onClick={() => keep(strokes.slice(0, -1))}
        />
        <IconButton
          icon={Trash2}
          label={say("pad.wipe")}
          disabled={shown.length === 0}
          onClick={() => keep([...strokes, "wipe"])}
        />
        <Button type="submit" look="primary" icon={Sparkles} disabled={shown.length === 0}>
          {deed}
        </Button>
      </Form>
    </>
  );
}
