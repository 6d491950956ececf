import { type ComponentType, lazy, Suspense } from "react";
import { type Panel, useTable } from "../table/context";
import { Dialog } from "../ui/Dialog";
import { Chat } from "./Chat";
import { Asides, LastTrick, Rules, ScoreSheet, TableRules, WholeStory } from "./game";
import { Menu } from "./Menu";
import { Players } from "./Players";
import { Settings } from "./Settings";
import { AddPlayer, Invite, MoveDevice } from "./sharing";
import { Secure, Views } from "./Views";
import "./panels.css";

const Review = lazy(() => import("../advice/Review"));
const Mat = lazy(() => import("../mats/MatPanel"));
const Devices = lazy(() => import("../devices/DevicesPanel"));

/** Each panel's title, as a text key, and its contents. */
const PANELS: Record<Panel, [string, ComponentType]> = {
  menu: ["menu.title", Menu],
  chat: ["chat.title", Chat],
  sheet: ["sheet.title", ScoreSheet],
  lastTrick: ["last_trick.title", LastTrick],
  review: ["review.title", Review],
  story: ["story.title", WholeStory],
  rules: ["rules.title", Rules],
  players: ["players.title", Players],
  invite: ["invite.title", Invite],
  addPlayer: ["players.seat", AddPlayer],
  moveDevice: ["move.title", MoveDevice],
  mat: ["mat.title", Mat],
  devices: ["devices.title", Devices],
  houseRules: ["house.title", TableRules],
  settings: ["settings.title", Settings],
  view: ["view.title", Views],
  secure: ["secure.title", Secure],
  asides: ["asides.title", Asides],
};

export default function Panels({ panel }: { panel: Panel }) {
  const { words, open } = useTable();
  const [title, Contents] = PANELS[panel];
  return (
    <Dialog title={words.say(title)} onClose={() => open()}>
      <Suspense>
        <Contents />
      </Suspense>
    </Dialog>
  );
}
