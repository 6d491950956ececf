import { useEffect, useMemo, useRef, useState } from "react";
import type { Game } from "../../host/http";
import type { Action } from "../../world/view";
import { type Move, type Position, practise, type Seating, type Sources } from "../api";
import { useAnswer } from "../bench/useAnswer";
import { randomText } from "../draft/shelf";

const BOT_THINKS_MS = 650;
const USUAL_SEATS = 3;

/** A match as the host replays it. */
interface Line {
  seed: string;
  moves: Move[];
  /** The moves that were stepped back over. */
  ahead: Move[];
  /** Whether bots take every seat for as long as the host will go on. */
  rush?: boolean;
}

export interface Practice {
  seating?: Seating;
  position?: Position;
  /** Whether the position is behind what was last asked for. */
  busy: boolean;
  failure?: unknown;
  /** Changes with each move, and not with each edit or change of seat. */
  moment: string;
  /** The moves made, and those made or stepped back over. */
  at: number;
  length: number;
  over: boolean;
  viewer: number | null;
  /** The seats that the maker plays. */
  own: number[];
  running: boolean;
  act(action: Action): void;
  seek(at: number): void;
  /** The move that was stepped back over, or else the bot's choice. */
  step(): void;
  rush(): void;
  run(running: boolean): void;
  look(viewer: number | null): void;
  setOwn(seats: number[]): void;
  reseat(seating: Seating): void;
  deal(): void;
  replay(seating: Seating, seed: string, moves: Move[]): void;
}

/** The chosen seats and house rules, as far as the game still allows them. */
function seatingFor({ seats, options }: Game, chosen?: Seating): Seating {
  const allowed = ([name, value]: [string, number]) =>
    options.some((option) => option.name === name && option.choices.includes(value));
  return {
    seats: Math.max(seats.min, Math.min(seats.max, chosen?.seats ?? USUAL_SEATS)),
    options: Object.fromEntries(Object.entries(chosen?.options ?? {}).filter(allowed)),
  };
}

const newLine = (): Line => ({ seed: randomText(), moves: [], ahead: [] });

/** The practice table. The host keeps nothing: each position is the rules, a seed and the moves so far. */
export function usePractice(sound?: { sources: Sources; game: Game }): Practice {
  const [line, setLine] = useState(newLine);
  const [chosen, setChosen] = useState<Seating>();
  const [own, setOwn] = useState([0]);
  const [looking, look] = useState<number | null>(0);
  const [running, run] = useState(true);
  const seating = sound && seatingFor(sound.game, chosen);
  const everyone = Array.from({ length: seating?.seats ?? 0 }, (_, seat) => seat);
  const viewer = looking === null || everyone.includes(looking) ? looking : 0;

  const edition = useMemo(() => sound && randomText(), [sound]);
  const request = { seed: line.seed, moves: line.moves, bots: line.rush ? everyone : [], seat: viewer };
  const key = JSON.stringify([edition, seating, request]);
  const { value, error } = useAnswer(key, async () => {
    if (!sound || !seating) return undefined;
    return { key, seed: line.seed, position: await practise({ ...sound.sources, ...seating, ...request }) };
  });
  const position = value?.position;
  const busy = sound !== undefined && value?.key !== key;
  const played = position?.moves ?? [];
  const over =
    position?.view.status === "over" || position?.asked.length === 0 || position?.fault !== undefined;
  // After an edit that the moves no longer fit, what lay ahead of them cannot be reached.
  const ahead = !busy && played.length < line.moves.length ? [] : line.ahead;
  const whole = busy ? [...line.moves, ...line.ahead] : [...played, ...ahead];
  const at = busy ? line.moves.length : played.length;

  function extend(move: Move | undefined, rest: Move[] = []) {
    if (move && !busy) setLine({ seed: line.seed, moves: [...played, move], ahead: rest });
  }

  function step() {
    const seat = position?.asked.find((asked) => !own.includes(asked)) ?? position?.asked[0];
    if (ahead.length > 0) extend(ahead[0], ahead.slice(1));
    else if (seat !== undefined && !over) extend({ seat });
  }

  // People come first: a bot waits while one of the maker's seats is asked too.
  const mine = position?.asked.filter((seat) => own.includes(seat)) ?? [];
  const goesOn = running && !busy && (ahead.length > 0 || (!over && mine.length === 0));
  const latestStep = useRef(step);
  latestStep.current = step;
  useEffect(() => {
    if (!goesOn) return undefined;
    const timer = setTimeout(() => latestStep.current(), BOT_THINKS_MS);
    return () => clearTimeout(timer);
  }, [goesOn]);

  // As on a phone that is passed round, the table turns to whichever of the maker's seats is asked next.
  const moment = `${value?.seed} ${played.length}`;
  const [met, setMet] = useState(moment);
  if (met !== moment) {
    setMet(moment);
    if (viewer !== null && own.includes(viewer) && !mine.includes(viewer)) look(mine[0] ?? viewer);
  }

  function deal() {
    setLine(newLine());
    run(true);
  }

  return {
    ...{
      seating,
      position,
      busy,
      failure: error,
      moment,
      at,
      length: whole.length,
      over,
      viewer,
      own,
      running,
    },
    ...{ step, run, look, setOwn, deal },
    act(action) {
      if (viewer !== null) extend({ seat: viewer, action });
      run(true);
    },
    seek(to) {
      setLine({ seed: line.seed, moves: whole.slice(0, to), ahead: whole.slice(to) });
      run(false);
    },
    rush: () => setLine({ seed: line.seed, moves: whole, ahead: [], rush: true }),
    reseat(wanted) {
      setChosen(wanted);
      setLine({ seed: line.seed, moves: [], ahead: [] });
    },
    replay(wanted, seed, moves) {
      setChosen(wanted);
      setLine({ seed, moves, ahead: [] });
      run(false);
    },
  };
}
