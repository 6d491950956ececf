import { type Drawing, type Size, sizeOf } from "feltwork-tracker";
import { Sparkles } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { film } from "../ar/filming";
import { chosenLens, LensPicker } from "../ar/LensPicker";
import { type Lenses, lensesWith } from "../ar/lenses";
import { ArFailure, type Brief, type MatPicture, type Tracked } from "../ar/sighting";
import { useStore } from "../device/store";
import { usePageHidden } from "../device/waking";
import { tokensOf } from "../styles/tokens";
import { Button } from "../ui/controls";
import { toast } from "../ui/toasts";
import { type Level, pathOf } from "./levels";
import { levelIn } from "./reading";
import { say } from "./texts";
import "../ar/ar.css";

/** For a drawing that may lie on the mat, and then keeps its true size and place. */
export interface Footing {
  picture?: MatPicture;
  place(tracked: Required<Pick<Tracked, "drawing" | "sighting">>, frame: Size): Level;
}

interface ScannerProps {
  mat?: Footing;
  /** What the button says. */
  deed: string;
  take(level: Level, onMat: boolean): Promise<void>;
  close(): void;
}

/** Words that change at every frame cannot be read. */
const WORDS_STAY_MS = 500;
const LINES_ACROSS = 360;

function paint(canvas: HTMLCanvasElement, { frame, drawing }: Tracked): void {
  const size = sizeOf(frame);
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const brush = canvas.getContext("2d", { alpha: false });
  brush?.drawImage(frame, 0, 0);
  if (!brush || !drawing || drawing.verdict === "no_page") return;
  const token = tokensOf(canvas);
  brush.fillStyle = "#04140d99";
  brush.fill(new Path2D(`M0 0H${size.width}V${size.height}H0ZM${drawing.page.join(" ")}Z`), "evenodd");
  brush.lineJoin = "round";
  brush.lineWidth = Math.max(size.width, size.height) / LINES_ACROSS;
  for (const shape of drawing.shapes) {
    brush.strokeStyle = token(shape.kind === "fixed" ? "brass" : "seen");
    brush.stroke(new Path2D(pathOf(shape)));
  }
}

function wordsFor({ verdict, shapes }: Drawing, onMat?: boolean): string {
  if (verdict !== "drawing") return say(`verdict.${verdict}`);
  if (onMat !== undefined) return say(onMat ? "scan.on_mat" : "scan.off_mat");
  const fixed = shapes.filter(({ kind }) => kind === "fixed").length;
  return say("scan.found", { fixed, movable: shapes.length - fixed });
}

/** The rear camera, with each shape outlined as it is seen. A tap anywhere on the picture takes them. */
export function Scanner(props: ScannerProps) {
  const video = useRef<HTMLVideoElement>(null);
  const picture = useRef<HTMLCanvasElement>(null);
  const wanted = useRef(false);
  const latest = useRef(props);
  latest.current = props;
  const [seen, setSeen] = useState({ words: say("scan.starting"), ready: false });
  const [lenses, setLenses] = useState<Lenses>({ all: [] });
  const lens = useStore(chosenLens);
  const hidden = usePageHidden();

  useEffect(() => {
    if (hidden || !video.current) return undefined;
    const stopping = new AbortController();
    const { signal } = stopping;
    let learnt: MatPicture | undefined;
    let saidMs = Number.NEGATIVE_INFINITY;

    function brief(): Brief {
      const mat = latest.current.mat?.picture;
      const learn = mat === learnt ? undefined : { picture: mat };
      learnt = mat;
      return { learn, drawing: wanted.current ? "capture" : "outlines" };
    }

    async function tracked(answer: Tracked) {
      const { mat, take } = latest.current;
      const { frame, drawing, captured, sighting } = answer;
      if (picture.current) paint(picture.current, answer);
      if (!drawing) return;
      if (performance.now() - saidMs > WORDS_STAY_MS) {
        saidMs = performance.now();
        setSeen({ words: wordsFor(drawing, mat && Boolean(sighting)), ready: drawing.shapes.length > 0 });
      }
      if (!captured) return;
      const level = levelIn(captured);
      const placed = sighting && mat?.place({ drawing, sighting }, sizeOf(frame));
      if (level) await take(placed ?? level, placed !== undefined);
      wanted.current = false;
    }

    const opened = (stream: MediaStream) => void lensesWith(stream).then(setLenses);
    const seeks = latest.current.mat ? "mat" : "drawing";
    film({ lens, seeks, signal, video: video.current, opened, brief, tracked }).catch((error: unknown) => {
      if (signal.aborted) return;
      toast(say(`trouble.${ArFailure.troubleIn(error)}`));
      latest.current.close();
    });
    return () => stopping.abort();
  }, [lens, hidden]);

  function want() {
    wanted.current = true;
  }

  return (
    <>
      <div className="easel-work">
        <video ref={video} className="ar-source" muted playsInline aria-hidden tabIndex={-1} />
        <canvas ref={picture} className="easel-camera" onPointerUp={want} />
      </div>
      <div className="easel-tools">
        <p className="centred" role="status">
          {seen.words}
        </p>
        <LensPicker {...lenses} onPick={chosenLens.set} />
        <Button look="primary" icon={Sparkles} disabled={!seen.ready} onClick={want}>
          {props.deed}
        </Button>
      </div>
    </>
  );
}
