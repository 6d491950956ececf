import type { Level } from "../host/http";
import { SegmentedField } from "../ui/controls";
import { say } from "./texts";

export const LEVELS: Level[] = ["random", "beginner", "easy", "medium", "strong"];

export const levelName = (level: Level) => say(`level.${level}`);

interface LevelFieldProps {
  value: Level;
  /** Offers `random` too, which is for testing a game and no fun to play with. */
  testing?: boolean;
  /** In place of the line on the chosen level. */
  help?: string;
  onChange(level: Level): void;
}

export function LevelField({ value, testing, help, onChange }: LevelFieldProps) {
  return (
    <SegmentedField
      label={say("house.level")}
      help={help ?? say(`level.${value}.help`)}
      choices={LEVELS.filter((level) => level !== "random" || testing || level === value)}
      show={levelName}
      {...{ value, onChange }}
    />
  );
}
