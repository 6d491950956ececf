import { FolderOpen, X } from "lucide-react";
import { useStore } from "../device/store";
import { fetchLevel, LARGEST_LEVEL, type Level, pathOf } from "../ink/levels";
import { say } from "../ink/texts";
import { complainOfDrawing, FileChoice } from "../ink/Ways";
import { captionOf } from "../play/captions";
import { useTable } from "../table/context";
import { Button, IconButton } from "../ui/controls";
import { toast } from "../ui/toasts";
import { useLoaded } from "../ui/useLoaded";
import { childrenOf, referenceIn } from "../world/tree";
import type { Action } from "../world/view";
import { forgetLevel, type Saved, savedLevels } from "./saved";
import { sheetOf } from "./sheets";

/** Choosing a level and ending the game are offered here, and not under the thumb. */
export const isShelved = ({ verb, level }: Action) => level !== undefined || verb === "finish";

function LevelButton({ level, name, choose }: { level?: Level; name: string; choose(): void }) {
  return (
    <button type="button" onClick={choose}>
      <svg viewBox={`0 0 ${level?.width ?? 1} ${level?.height ?? 1}`} aria-hidden>
        {level?.shapes.map((shape) => (
          <path key={pathOf(shape)} d={pathOf(shape)} fill={shape.colour} fillRule="evenodd" />
        ))}
      </svg>
      <span className="clipped">{name}</span>
    </button>
  );
}

function SavedLevel({ id, name, lay }: Saved & { lay(level: Promise<Level>): void }) {
  const level = useLoaded(id, () => fetchLevel(id)).value;
  return (
    <li>
      <LevelButton {...{ level, name }} choose={() => lay(fetchLevel(id))} />
      <IconButton icon={X} label={say("levels.forget", { name })} onClick={() => forgetLevel(id)} />
    </li>
  );
}

/** The game's own levels, those that this browser has saved, and a file. */
export function Shelf({ send, close }: { send(level: Level | Blob): Promise<void>; close(): void }) {
  const { view, words, act } = useTable();
  const saved = useStore(savedLevels);
  const shelved = [...view.actions, ...view.asides].filter(isShelved);
  const lay = (level: Promise<Level | Blob>) =>
    level.then(send).then(close, (error) => complainOfDrawing(words.client, error));
  const openFile = (file: File) =>
    file.size > LARGEST_LEVEL ? toast(say("refused.too_large")) : lay(Promise.resolve(file));

  function choose(action: Action) {
    act(action);
    close();
  }

  return (
    <>
      <ul className="level-shelf">
        {childrenOf(view.world.game, "level").map((node) => {
          const action = shelved.find(({ level }) => referenceIn(level) === node.id);
          return (
            action && (
              <li key={node.id}>
                <LevelButton
                  level={sheetOf(node)}
                  name={words.thing(node.id)}
                  choose={() => choose(action)}
                />
              </li>
            )
          );
        })}
      </ul>
      {saved.length > 0 && <h3>{say("levels.saved")}</h3>}
      {saved.length > 0 && (
        <ul className="level-shelf">
          {saved.map((each) => (
            <SavedLevel key={each.id} {...each} lay={lay} />
          ))}
        </ul>
      )}
      <FileChoice accept=".json,application/json" take={openFile}>
        <FolderOpen aria-hidden />
        {say("levels.open")}
      </FileChoice>
      {shelved
        .filter(({ level }) => level === undefined)
        .map((action) => (
          <Button key={action.verb} look="quiet" onClick={() => choose(action)}>
            {captionOf(words, action)}
          </Button>
        ))}
    </>
  );
}
