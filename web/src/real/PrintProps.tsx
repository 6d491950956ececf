import { Printer } from "lucide-react";
import { useState } from "react";
import { useSettings } from "../device/settings";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { textOf } from "../world/tree";
import { say } from "./texts";

const PAPERS = { a4: "A4", letter: "Letter" };

/** A button that leads to an arena's fold-up props and markers. */
export function PrintProps() {
  const game = textOf(useTable().view.world.table, "game");
  const { language } = useSettings();
  const [opened, setOpened] = useState(false);
  return (
    <>
      <Button icon={Printer} onClick={() => setOpened(true)}>
        {say("print.props")}
      </Button>
      {opened && (
        <Dialog title={say("print.props")} onClose={() => setOpened(false)}>
          <p>{say("print.props.help")}</p>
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
