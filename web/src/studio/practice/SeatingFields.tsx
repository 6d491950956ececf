// How many play and under which house rules, for the practice table and for trials alike.
import { useSettings } from "../../device/settings";
import type { Game, GameOption } from "../../host/http";
import { SegmentedField, Switch } from "../../ui/controls";
import { useBench } from "../bench/context";
import { textsOf } from "../rules/wording";
import { say } from "../texts";

export const seatCounts = ({ seats }: Game) =>
  Array.from({ length: seats.max - seats.min + 1 }, (_, extra) => seats.min + extra);

export function SeatsField({
  game,
  value,
  onChange,
}: {
  game: Game;
  value: number;
  onChange(seats: number): void;
}) {
  const choices = seatCounts(game);
  if (choices.length === 1) return null;
  return <SegmentedField label={say("seating.seats")} show={String} {...{ choices, value, onChange }} />;
}

export function SeatingFields() {
  const { check, folder, practice } = useBench();
  const texts = textsOf(folder.files, useSettings().language);
  const { seating, reseat } = practice;
  if (!check.sound || !seating) return null;

  const optionField = ({ name, choices, default: usual }: GameOption) => {
    const label = texts.find(`option.${name}`) ?? name;
    const value = seating.options[name] ?? usual;
    const set = (chosen: number | boolean) =>
      reseat({ ...seating, options: { ...seating.options, [name]: Number(chosen) } });
    if (choices.join() === "0,1")
      return <Switch key={name} label={label} value={value === 1} onChange={set} />;
    const show = (choice: number) => texts.find(`value.${name}.${choice}`) ?? choice;
    return <SegmentedField key={name} {...{ label, choices, value, show }} onChange={set} />;
  };

  return (
    <>
      <SeatsField
        game={check.sound.game}
        value={seating.seats}
        onChange={(seats) => reseat({ ...seating, seats })}
      />
      {check.sound.game.options.map(optionField)}
    </>
  );
}
