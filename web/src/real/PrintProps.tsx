import { Printer } from "lucide-react";
import { useState } from "react";
import { useSettings } from "../device/settings";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { hasArena } from "../world/arena";
import { textOf } from "../world/tree";
import { say } from "./texts";

const PAPERS = { a4: "A4", letter: "Letter" };

/** A button that leads to an arena's fold-up props and markers, or to the markers of a board game's pieces. */
export function PrintProps() {
  const { view } = useTable();
  const game = textOf(view.world.table, "game");
  const things = hasArena(view) ? "props" : "pieces";
  const { language } = useSettings();
  const [opened, setOpened] = useState(false);
  return (
    <>
      <Button icon={Printer} onClick={() => setOpened(true)}>
        {say(`print.${things}`)}
      </Button>
      {opened && (
        <Dialog title={say(`print.${things}`)} onClose={() => setOpened(false)}>
          <p>{say(`print.${things}.help`)}</p>
          <div className="row">
            {Object.entries(PAPERS).map(([paper, name]) => (
              <a
                key={paper}
                className="button grow"
                href={`/api/props.pdf?game=${game}&paper=${paper}&language=${language}`}
                target="_blank"
                rel="noreferrer"
              >
                <Printer aria-hidden />
                {name}
              </a>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
