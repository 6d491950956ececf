import { Eraser, GraduationCap, Layers, Pointer, RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { LensPicker } from "../ar/LensPicker";
import { keptStore, useStore } from "../device/store";
import type { LessonOrder } from "../reader/orders";
import { say } from "../real/texts";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { toast } from "../ui/toasts";
import { hasArena } from "../world/arena";
import { hasRealCards } from "../world/people";
import { CORNERS, Corners } from "./Corners";
import { DeckLesson } from "./DeckLesson";
import { Preview } from "./Preview";
import type { Point } from "./Reporter";
import { Teaching } from "./Teaching";
import { type Glimpse, useSightings } from "./useSightings";
import { useSingledMarker } from "./useSingledMarker";
import { Breakdown, Verdict } from "./Verdict";
import "./station.css";

/** Empty until one is picked. It is not AR's: that one is held in the hand. */
const chosenLens = keptStore("stationCamera", "");

function CardsInSight({ reading, cards: named = [] }: Glimpse) {
  const { words } = useTable();
  const seen = [...(reading?.seen ?? []), ...named.filter(({ unsure }) => !unsure)];
  const faces = [...new Set(seen.flatMap(({ card }) => card ?? []))].sort();
  const cards = words.client.list(faces.map((face) => words.card(face)));
  return <p className="soft in-sight">{cards ? say("station.sees", { cards }) : say("station.no_cards")}</p>;
}

interface StationProps {
  token: string;
  /** It goes on filming, out of sight. */
  stowed?: boolean;
  /** More buttons, for a station that lies over another page. */
  children?: ReactNode;
}

/** The table's eye: a live picture, what is right or wrong with it, and the means to calibrate and teach it. */
export function Station({ token, stowed = false, children }: StationProps) {
  const { code, view, words } = useTable();
  const arena = hasArena(view);
  const [lesson, setLesson] = useState<LessonOrder>();
  const lens = useStore(chosenLens);
  const camera = useSightings({ code, token, scanning: false }, { lens, outlining: arena, lesson });
  const { video, glimpse, lenses, trouble, retry, calibrate } = camera;
  const [tapped, setTapped] = useState<Point[]>();
  const [teaching, setTeaching] = useState(false);
  const { marker, singleAt } = useSingledMarker(teaching ? glimpse?.detection.markers : []);
  const reading = glimpse?.reading;

  function tap(point: Point) {
    if (!tapped) return singleAt(point);
    const corners = [...tapped, point];
    if (corners.length === CORNERS.length) calibrate(corners);
    setTapped(corners.length < CORNERS.length ? corners : undefined);
  }

  function clear() {
    camera.tableIsClear();
    toast(say("station.clear.done"));
  }

  function sheet(): ReactNode {
    if (trouble) return <Breakdown {...{ trouble, retry }} />;
    if (lesson)
      return (
        <DeckLesson order={lesson} report={glimpse?.lesson} give={setLesson} forget={camera.forgetDeck} />
      );
    if (teaching) return <Teaching marker={marker} seen={reading?.seen} done={() => setTeaching(false)} />;
    if (tapped) {
      const undo = () => setTapped(tapped.slice(0, -1));
      return <Corners count={tapped.length} undo={undo} cancel={() => setTapped(undefined)} />;
    }
    return (
      <>
        <Verdict glimpse={glimpse} delay={camera.delay} />
        {glimpse?.reading && hasRealCards(view) && <CardsInSight {...glimpse} />}
        <div className="station-buttons">
          <Button
            look={reading && !reading.calibration ? "primary" : "plain"}
            icon={Pointer}
            disabled={!reading}
            onClick={() => setTapped([])}
          >
            {say("corners.begin")}
          </Button>
          {reading?.wants_cards && (
            <Button icon={Layers} onClick={() => setLesson({})}>
              {say("lesson.title")}
            </Button>
          )}
          {arena ? (
            <Button icon={Eraser} disabled={!reading} onClick={clear}>
              {say("station.clear")}
            </Button>
          ) : (
            <Button icon={GraduationCap} disabled={!reading} onClick={() => setTeaching(true)}>
              {say("teach.begin")}
            </Button>
          )}
          {reading?.calibration && (
            <Button icon={RotateCcw} onClick={() => calibrate(null)}>
              {say("calibrated.forget")}
            </Button>
          )}
        </div>
      </>
    );
  }

  return (
    <section className="station" data-stowed={stowed} aria-label={say("station.title")} aria-hidden={stowed}>
      <header className="top-bar">
        <h1 className="grow clipped">
          {say("station.title")} · {words.game.say("name")}
        </h1>
        <LensPicker {...lenses} onPick={chosenLens.set} />
      </header>
      <Preview {...{ video, glimpse, tapped }} singled={teaching ? marker : undefined} onTap={tap} />
      <div className="station-sheet paper stack">
        {!stowed && sheet()}
        {!teaching && !lesson && !tapped && children}
      </div>
    </section>
  );
}
