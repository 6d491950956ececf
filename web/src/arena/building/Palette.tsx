import { PenLine } from "lucide-react";
import { useEffect, useRef } from "react";
import { PrintProps } from "../../real/PrintProps";
import { useTable } from "../../table/context";
import type { ArenaScene } from "../ArenaScene";
import { type Model, resized } from "../models";
import { say } from "../texts";
import { nameOf } from "./names";

interface PaletteProps {
  scene: ArenaScene;
  models: Model[];
  hidden: boolean;
  choose(model: Model): void;
  drawWalls(): void;
}

/** What can be added, each with its picture. The real things come last. */
export function Palette({ scene, models, hidden, choose, drawWalls }: PaletteProps) {
  const { words } = useTable();
  const list = useRef<HTMLUListElement>(null);
  const offered = models
    .filter(({ placeable, drive, drawn }) => placeable && !drive && !drawn)
    .sort((a, b) => +a.sized - +b.sized);
  const looks = offered.map(({ key }) => key).join();

  // Models are read anew from each view, so `looks` stands for them.
  useEffect(() => {
    const easels = [...(list.current?.querySelectorAll("canvas") ?? [])];
    scene.portray(
      offered.flatMap((model, index) => {
        const easel = easels[index];
        return easel ? { model: resized(model, model.bulk), easel } : [];
      }),
    );
  }, [scene, looks]);

  return (
    <ul ref={list} className="prop-palette" aria-label={say("palette")} hidden={hidden}>
      {models.some(({ drawn }) => drawn) && (
        <li>
          <button type="button" onClick={drawWalls}>
            <PenLine aria-hidden />
            <span>{say("walls")}</span>
          </button>
        </li>
      )}
      {offered.map((model) => (
        <li key={model.name}>
          <button
            type="button"
            aria-label={say("add", { thing: nameOf(model, words) })}
            onClick={() => choose(model)}
          >
            <canvas />
            <span>{nameOf(model, words)}</span>
          </button>
        </li>
      ))}
      <li>
        <PrintProps />
      </li>
    </ul>
  );
}
