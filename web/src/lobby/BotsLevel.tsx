import { Bot } from "lucide-react";
import { useState } from "react";
import { setupOf } from "../device/matches";
import { LevelField, levelName } from "../panels/LevelField";
import { say } from "../panels/texts";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";

/** For the owner, while some seats will go to bots. */
export default function BotsLevel() {
  const { view, owner, command } = useTable();
  const [choosing, setChoosing] = useState(false);
  const { level } = setupOf(view);
  return (
    <>
      <Button icon={Bot} onClick={() => setChoosing(true)}>
        {say("house.level.is", { level: levelName(level) })}
      </Button>
      {choosing && (
        <Dialog title={say("house.level.title")} onClose={() => setChoosing(false)}>
          <LevelField
            value={level}
            onChange={(chosen) => command(owner, { command: "configure", level: chosen })}
          />
        </Dialog>
      )}
    </>
  );
}
