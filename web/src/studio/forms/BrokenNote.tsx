import { Code } from "lucide-react";
import { Button } from "../../ui/controls";
import { inCode, useBench } from "../bench/context";
import { MAIN_FILE } from "../draft/folder";
import { say } from "../texts";

/** In the place of an editor that cannot work on the text as it stands. */
export function BrokenNote({ reason, file }: { reason?: string; file?: string }) {
  const { outline, check, go } = useBench();
  const culprit = file ?? outline.broken[0] ?? MAIN_FILE;
  const problem = check.problems.find((each) => each.file === culprit && each.severity === "error");
  return (
    <div className="pane-note">
      <div className="paper stack">
        <p>{reason ?? say("bench.broken", { file: culprit })}</p>
        <Button
          look="primary"
          icon={Code}
          onClick={() => go(inCode(problem ?? { file: culprit, line: 1, column: 1 }))}
        >
          {say("bench.to_code")}
        </Button>
      </div>
    </div>
  );
}
