import { ArrowLeft, Copy, Pencil, Upload } from "lucide-react";
import { useState } from "react";
import { fetchGames, type Game } from "../../host/http";
import { navigate } from "../../routes";
import { useGameTexts } from "../../texts/loading";
import { Button, IconButton } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { toast } from "../../ui/toasts";
import { useLoaded } from "../../ui/useLoaded";
import { fetchFolder, fetchTemplates, wantsKey } from "../api";
import { KeyForm } from "../bench/KeyForm";
import { unpack } from "../draft/archive";
import { fingerprintOf, LIMITS } from "../draft/folder";
import { sameFolder } from "../draft/History";
import { type Draft, keptDrafts, newDraft } from "../draft/shelf";
import { FileButton } from "../forms/FileButton";
import { NameDialog } from "../forms/NameDialog";
import { idFor, renameGame } from "../rules/declarations";
import { dropText } from "../rules/wording";
import { explain, say } from "../texts";
import { Drafts } from "./Drafts";
import { Emblem } from "./Emblem";
import "./start.css";

/** A zip may hold more than its game, such as a repository's history. */
const LARGEST_ZIP_BYTES = 4 * LIMITS.bytes;
const MOST_SKIPPED_NAMED = 3;

interface Origin {
  which: Parameters<typeof fetchFolder>[0];
  name: string;
}

interface GameRowProps {
  game: Game;
  onCopy(origin: Origin): void;
  onEdit(): void;
}

function GameRow({ game, onCopy, onEdit }: GameRowProps) {
  const texts = useGameTexts(game.id);
  const own = useLoaded(game.id, () =>
    fetchFolder({ game: game.id }).then(({ bundled }) => !bundled, wantsKey),
  ).value;
  const name = texts?.find("name") ?? game.name;
  const copy = () => onCopy({ which: { game: game.id }, name: say("start.copy_name", { name }) });
  return (
    <li className="start-row" aria-label={name}>
      <div className="grow">
        <h3>{name}</h3>
        <p className="soft">{texts?.find("about")}</p>
      </div>
      {own && (
        <Button icon={Pencil} onClick={onEdit}>
          {say("start.edit")}
        </Button>
      )}
      <Button icon={Copy} onClick={copy}>
        {say("start.copy")}
      </Button>
    </li>
  );
}

/** Every way into the workbench. Each makes a draft of its own, so none can replace another. */
export function StartPage({ onOpen }: { onOpen(draft: Draft): void }) {
  const templates = useLoaded("templates", fetchTemplates);
  const games = useLoaded("games", fetchGames);
  const [origin, setOrigin] = useState<Origin>();
  const [locked, setLocked] = useState<{ retry(): Promise<void> }>();

  /** Asks for the host's key if an attempt is refused for want of it, and then tries again. */
  async function withKey(attempt: () => Promise<void>) {
    try {
      await attempt();
    } catch (error) {
      if (!wantsKey(error)) throw error;
      setLocked({ retry: () => withKey(attempt) });
    }
  }

  async function begin({ which }: Origin, name: string) {
    const [{ folder }, taken] = await Promise.all([fetchFolder(which), fetchGames()]);
    const id = idFor(
      name,
      taken.map((game) => game.id),
    );
    const files = "template" in which ? dropText(folder.files, "about") : folder.files;
    onOpen(newDraft({ ...folder, files: renameGame(files, id, name) }));
  }

  async function edit(game: string) {
    const { folder } = await fetchFolder({ game });
    const twin = (await keptDrafts()).find((draft) => draft.saved && sameFolder(draft.folder, folder));
    onOpen(twin ?? newDraft(folder, fingerprintOf(folder)));
  }

  async function bringIn([file]: File[]) {
    if (!file) return;
    if (file.size > LARGEST_ZIP_BYTES) return toast(say("import.too_large"));
    const unpacked = await file.arrayBuffer().then(
      (buffer) => unpack(new Uint8Array(buffer)),
      () => ({ refused: "damaged" as const }),
    );
    if ("refused" in unpacked) return toast(say(`import.${unpacked.refused}`));
    const { folder, skipped } = unpacked;
    const names = skipped.slice(0, MOST_SKIPPED_NAMED).join(", ");
    if (names) toast(say("import.skipped", { count: skipped.length, names }));
    onOpen(newDraft(folder));
  }

  return (
    <main className="studio start">
      <div className="start-corner">
        <IconButton icon={ArrowLeft} label={say("start.home")} onClick={() => navigate("/")} />
      </div>
      <header>
        <h1>{say("start.title")}</h1>
        <p>{say("start.motto")}</p>
      </header>
      <Drafts onOpen={onOpen} />
      <section>
        <h2>{say("start.templates")}</h2>
        <ul className="templates">
          {templates.value?.map(({ id, name, about }) => (
            <li key={id}>
              <button
                type="button"
                className="template paper"
                onClick={() => setOrigin({ which: { template: id }, name: say("start.new_name") })}
              >
                <Emblem hint={id} />
                <h3>{name}</h3>
                <span className="soft">{about}</span>
              </button>
            </li>
          ))}
        </ul>
        {templates.error !== undefined && <p role="alert">{explain(templates.error)}</p>}
      </section>
      <section>
        <h2>{say("start.games")}</h2>
        <ul className="start-list paper">
          {games.value?.map((game) => (
            <GameRow
              key={game.id}
              game={game}
              onCopy={setOrigin}
              onEdit={() => withKey(() => edit(game.id)).catch((error) => toast(explain(error)))}
            />
          ))}
          <li className="start-row">
            <div className="grow">
              <h3>{say("import.title")}</h3>
              <p className="soft">{say("import.help")}</p>
            </div>
            <FileButton icon={Upload} accept=".zip,.xml" onFiles={bringIn}>
              {say("import.do")}
            </FileButton>
          </li>
        </ul>
      </section>
      {origin && (
        <NameDialog
          title={say("start.name_title")}
          label={say("start.name")}
          confirm={say("start.begin")}
          initial={origin.name}
          onName={(name) => withKey(() => begin(origin, name))}
          onClose={() => setOrigin(undefined)}
        />
      )}
      {locked && (
        <Dialog title={say("start.locked")} onClose={() => setLocked(undefined)}>
          <KeyForm confirm={say("start.begin")} submit={locked.retry} />
        </Dialog>
      )}
    </main>
  );
}
