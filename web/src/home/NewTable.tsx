import { useState } from "react";
import { hostKey } from "../device/keys";
import { changeSettings, settings } from "../device/settings";
import { useStore } from "../device/store";
import { fetchHost, type Game } from "../host/http";
import { HouseRulesFields } from "../panels/HouseRulesFields";
import { LevelField } from "../panels/LevelField";
import { useTexts } from "../texts/loading";
import type { Texts } from "../texts/texts";
import { Button, NameField, SegmentedField, Switch } from "../ui/controls";
import { Form } from "../ui/Form";
import { useLoaded } from "../ui/useLoaded";
import { openTable, usualSetup } from "./opening";

interface NewTableProps {
  game: Game;
  texts: Texts;
  /** Against bots: nothing to settle but a name and their level, and the game starts at once. */
  alone: boolean;
}

export function HostKeyField() {
  const { say } = useTexts();
  const key = useStore(hostKey);
  if (!useLoaded("host", fetchHost).value?.key_needed) return null;
  return (
    <label className="field">
      <span className="field-name">{say("create.key")}</span>
      <input
        className="input"
        type="password"
        required
        value={key}
        onChange={({ target }) => hostKey.set(target.value)}
      />
      <span className="soft">{say("create.key_help")}</span>
    </label>
  );
}

export function NewTable({ game, texts, alone }: NewTableProps) {
  const { say } = useTexts();
  const guest = say("create.guest");
  const [setup, setSetup] = useState({ ...usualSetup(game), hints: alone });
  const [sits, setSits] = useState(true);
  const [name, setName] = useState(settings.get().name || (alone ? guest : ""));
  const { min, max } = game.seats;

  function submit() {
    if (sits && name !== guest) changeSettings({ name: name.trim() });
    return openTable({ setup, sitting: sits ? [name.trim()] : [] }, { start: alone });
  }

  return (
    <Form submit={submit}>
      {sits && <NameField label={say("join.name")} value={name} onChange={setName} />}
      {!alone && (
        <Switch label={say("create.sit")} help={say("create.sit_help")} value={sits} onChange={setSits} />
      )}
      <HostKeyField />
      {min < max && (
        <SegmentedField
          label={say("players.title")}
          help={say("create.seats_help")}
          choices={Array.from({ length: max - min + 1 }, (_, extra) => min + extra)}
          value={setup.seats ?? max}
          show={String}
          onChange={(seats) => setSetup({ ...setup, seats })}
        />
      )}
      {alone && !game.arena && (
        <LevelField value={setup.level} onChange={(level) => setSetup({ ...setup, level })} />
      )}
      {!alone && (
        <HouseRulesFields
          game={game}
          texts={texts}
          rules={setup}
          onChange={(change) => setSetup({ ...setup, ...change })}
        />
      )}
      <Button type="submit" look="primary" className="form-end">
        {say(alone ? "create.start" : "create.open")}
      </Button>
    </Form>
  );
}
