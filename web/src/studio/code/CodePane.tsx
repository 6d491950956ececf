import { FileCode, FilePlus, Image, Languages, Music, Trash2, Upload } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "../../ui/controls";
import { toast } from "../../ui/toasts";
import { useBench } from "../bench/context";
import { ProblemSign } from "../bench/Problems";
import { addressOf } from "../draft/addresses";
import {
  belongs,
  type Folder,
  isText,
  LIMITS,
  MAIN_FILE,
  POSITIONS_FILE,
  pathsOf,
  sizeOf,
  withBytes,
  without,
} from "../draft/folder";
import { FileButton } from "../forms/FileButton";
import { NameDialog } from "../forms/NameDialog";
import { addFile, dropInclude } from "../rules/declarations";
import { say } from "../texts";
import { FileEditor } from "./FileEditor";
import "./files.css";

const GROUPS = [
  { name: "rules", folder: "", Icon: FileCode, endings: /\.xml$/ },
  { name: "texts", folder: "texts/", Icon: Languages, endings: /\.json$/ },
  { name: "art", folder: "art/", Icon: Image, endings: /\.(svg|png|jpg|webp)$/ },
  { name: "sounds", folder: "sounds/", Icon: Music, endings: /\.(wav|ogg|mp3)$/ },
] as const;

/** Where a file of that name goes, under a name that the host takes. */
function pathFor(name: string): string {
  const plain = name
    .normalize("NFD")
    .replace(/^.*\/|\p{M}/gu, "")
    .replace(/[^\w.-]+|^\./g, "_");
  const ended = plain.replace(/\.\w+$/, (ending) => ending.toLowerCase().replace(".jpeg", ".jpg"));
  return (GROUPS.find(({ endings }) => endings.test(ended))?.folder ?? "") + ended;
}

const newPath = (name: string) => pathFor(name.includes(".") ? name : `${name}.xml`);

const fits = (folder: Folder) => pathsOf(folder).length <= LIMITS.files && sizeOf(folder) <= LIMITS.bytes;

function FileList() {
  const { folder, check, place, history, go } = useBench();
  const [naming, setNaming] = useState(false);
  const paths = pathsOf(folder)
    .filter((path) => path !== POSITIONS_FILE)
    .sort((a, b) => Number(b === MAIN_FILE) - Number(a === MAIN_FILE));

  function remove(path: string) {
    history.change(({ files, media }) => without({ files: dropInclude(files, path), media }, path));
    go({ file: MAIN_FILE });
    toast(say("files.removed", { name: path }));
  }

  async function upload(files: File[]) {
    for (const file of files) {
      const path = pathFor(file.name);
      const takes = belongs(path) && file.size <= LIMITS.bytes;
      const made =
        takes &&
        (await file.arrayBuffer().then((buffer) => withBytes(history.folder, path, new Uint8Array(buffer))));
      if (!made || !fits(made)) {
        toast(say(belongs(path) ? "files.too_large" : "files.unfit", { name: file.name }));
        continue;
      }
      if (paths.includes(path)) toast(say("files.replaced", { name: path }));
      history.change(() => made, "upload");
      go({ file: path });
    }
  }

  function objection(name: string) {
    if (!belongs(newPath(name)) || !isText(newPath(name))) return say("files.new_help");
    return paths.includes(newPath(name)) ? say("name.taken") : undefined;
  }

  function create(name: string) {
    history.edit((files) => addFile(files, newPath(name)));
    go({ file: newPath(name) });
  }

  return (
    <nav className="file-list" aria-label={say("files.title")}>
      <div className="file-groups">
        {GROUPS.map(({ name, folder: prefix, Icon, endings }) => (
          <ul key={name} aria-label={say(`files.${name}`)} data-title={say(`files.${name}`)}>
            {paths
              .filter((path) => endings.test(path))
              .map((path) => {
                const problem = check.problems.find(({ file }) => file === path);
                return (
                  <li key={path} className="file" data-current={path === place.file}>
                    <button
                      type="button"
                      className="grow"
                      aria-current={path === place.file}
                      onClick={() => go({ file: path })}
                    >
                      {problem ? <ProblemSign severity={problem.severity} /> : <Icon aria-hidden />}
                      <span className="clipped">{path.slice(prefix.length)}</span>
                    </button>
                    {path === place.file && path !== MAIN_FILE && (
                      <IconButton
                        icon={Trash2}
                        label={say("form.remove", { name: path })}
                        onClick={() => remove(path)}
                      />
                    )}
                  </li>
                );
              })}
          </ul>
        ))}
      </div>
      <Button icon={FilePlus} onClick={() => setNaming(true)}>
        {say("files.new")}
      </Button>
      <FileButton
        icon={Upload}
        multiple
        accept=".svg,.png,.jpg,.jpeg,.webp,.wav,.ogg,.mp3,.json,.xml"
        onFiles={upload}
      >
        {say("files.upload")}
      </FileButton>
      {naming && (
        <NameDialog
          title={say("files.new")}
          label={say("name.label")}
          help={say("files.new_help")}
          confirm={say("form.add")}
          initial=""
          objection={objection}
          onName={create}
          onClose={() => setNaming(false)}
        />
      )}
    </nav>
  );
}

/** The folder's files, and the chosen one: as text, as a picture or as a sound. */
export function CodePane() {
  const { folder, place } = useBench();
  const path = pathsOf(folder).includes(place.file) ? place.file : MAIN_FILE;
  return (
    <div className="code-pane">
      <FileList />
      <div className="code-sheet light">
        {path.startsWith("art/") && (
          <div className="file-preview">
            <img src={addressOf(folder, path)} alt={path} />
          </div>
        )}
        {path.startsWith("sounds/") && (
          <div className="file-preview">
            {/* biome-ignore lint/a11y/useMediaCaption: the maker's own sound effect */}
            <audio controls src={addressOf(folder, path)} aria-label={path} />
          </div>
        )}
        {isText(path) && <FileEditor key={path} path={path} />}
      </div>
    </div>
  );
}
