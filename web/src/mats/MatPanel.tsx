// The table's mat: everyone can see and print it, and the owner chooses it.
import { ImagePlus, Printer, Tv } from "lucide-react";
import { useState } from "react";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { DESIGNS, type Design, type Mat, matOf } from "../world/mat";
import { pictureUrl } from "./designs";
import { OwnPicture } from "./OwnPicture";
import { say } from "./texts";
import "./mats.css";

const PAPERS = { a4: "A4", letter: "Letter", a3: "A3" };

function PrintLinks({ design }: { design: Design }) {
  const which = design === "markers" ? "" : `design=${design}&`;
  return (
    <div className="row mat-prints">
      {Object.entries(PAPERS).map(([paper, name]) => (
        <a
          key={paper}
          className="button grow"
          href={`/api/mat.pdf?${which}paper=${paper}`}
          aria-label={say("print", { paper: name })}
          target="_blank"
          rel="noreferrer"
        >
          <Printer aria-hidden />
          {name}
        </a>
      ))}
    </div>
  );
}

function Designs({ mat, makeOwn }: { mat: Mat; makeOwn(): void }) {
  const { code, owner, command } = useTable();
  const hasOwn = mat.edition !== undefined;
  return (
    <fieldset className="mat-designs" aria-label={say("choose")}>
      {DESIGNS.filter((design) => design !== "own" || hasOwn).map((design) => (
        <Button
          key={design}
          aria-pressed={design === mat.design}
          onClick={() => command(owner, { command: "set_mat", design })}
        >
          <img src={pictureUrl(code, { ...mat, design })} alt="" />
          {say(`design.${design}`)}
        </Button>
      ))}
      <Button icon={ImagePlus} onClick={makeOwn}>
        {say(hasOwn ? "own.another" : "design.own")}
      </Button>
    </fieldset>
  );
}

export default function MatPanel() {
  const { code, view, words, owner } = useTable();
  const [making, setMaking] = useState(false);
  const mat = matOf(view);
  const { design } = mat;

  function show(maker: boolean) {
    // The button that has the focus is about to go.
    document.activeElement?.closest("dialog")?.focus();
    setMaking(maker);
  }

  if (making) return <OwnPicture done={() => show(false)} />;
  return (
    <>
      {owner ? (
        <Designs mat={mat} makeOwn={() => show(true)} />
      ) : (
        <img className="mat-preview" src={pictureUrl(code, mat)} alt={say(`design.${design}`)} />
      )}
      <p aria-live="polite">
        {say(design === "own" || design === "screen" ? `help.${design}` : "help.printed")}
      </p>
      {design === "screen" && (
        <a className="button" href={`/t/${code}/screen`} target="_blank" rel="noreferrer">
          <Tv aria-hidden />
          {words.client.say("screen.title")}
        </a>
      )}
      {design !== "own" && design !== "screen" && <PrintLinks design={design} />}
    </>
  );
}
