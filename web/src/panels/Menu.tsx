import {
  BookOpen,
  Cable,
  House,
  type LucideIcon,
  NotebookPen,
  Pause,
  Play,
  QrCode,
  ScrollText,
  Settings2,
  Smartphone,
  Tv,
  Users,
  Wallpaper,
} from "lucide-react";
import { lazy, Suspense } from "react";
import { ReviewButton } from "../advice/ReviewButton";
import { PageLink } from "../routes";
import { type Panel, useTable } from "../table/context";
import { Button } from "../ui/controls";
import { isDeviceWaiting } from "../world/devices";
import { hasRealCards } from "../world/people";
import { sidesOf } from "../world/scores";
import { canBeWatched } from "../world/surface";

const RealTools = lazy(() => import("../real/RealTools"));

export function Menu() {
  const { code, view, words, owner, voice, command, open } = useTable();
  const { say } = words.client;
  const paused = Boolean(view.world.table.paused);

  const item = (panel: Panel, icon: LucideIcon, title: string) => (
    <Button icon={icon} onClick={() => open(panel)}>
      {say(title)}
    </Button>
  );

  function togglePause() {
    command(owner, { command: paused ? "resume" : "pause" });
    open();
  }

  return (
    <nav className="menu">
      {view.status !== "waiting" && sidesOf(view).length > 0 && item("sheet", NotebookPen, "sheet.title")}
      <ReviewButton />
      {item("rules", BookOpen, "rules.title")}
      {item("players", Users, "players.title")}
      {item("houseRules", ScrollText, "house.title")}
      {item("invite", QrCode, "invite.title")}
      {voice && item("moveDevice", Smartphone, "move.title")}
      <a className="button" href={`/t/${code}/screen`} target="_blank" rel="noreferrer">
        <Tv aria-hidden />
        {say("screen.title")}
      </a>
      <Suspense>{owner && canBeWatched(view) && !hasRealCards(view) && <RealTools />}</Suspense>
      {voice && (
        <Button icon={Cable} data-marked={owner && isDeviceWaiting(view)} onClick={() => open("devices")}>
          {say("devices.title")}
        </Button>
      )}
      {item("mat", Wallpaper, "mat.title")}
      {owner && view.status === "playing" && (
        <Button icon={paused ? Play : Pause} onClick={togglePause}>
          {say(paused ? "paused.resume" : "paused.pause")}
        </Button>
      )}
      {item("settings", Settings2, "settings.title")}
      <PageLink className="button" to="/">
        <House aria-hidden />
        {say("home")}
      </PageLink>
    </nav>
  );
}
