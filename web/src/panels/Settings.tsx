import { changeSettings, LANGUAGES, type Language, useSettings } from "../device/settings";
import { useTexts } from "../texts/loading";
import { SegmentedField, Switch } from "../ui/controls";

const SWITCHES = ["sound", "largePrint", "fourColours"] as const;

export function Settings() {
  const { say } = useTexts();
  const settings = useSettings();
  return (
    <>
      <SegmentedField
        label={say("settings.language")}
        choices={Object.keys(LANGUAGES) as Language[]}
        value={settings.language}
        show={(language) => <span lang={language}>{LANGUAGES[language]}</span>}
        onChange={(language) => changeSettings({ language })}
      />
      {SWITCHES.map((name) => (
        <Switch
          key={name}
          label={say(`settings.${name}`)}
          value={settings[name]}
          onChange={(on) => changeSettings({ [name]: on })}
        />
      ))}
      <p className="soft">
        {say("credits")}{" "}
        <a href="/credits.txt" target="_blank" rel="noreferrer">
          {say("credits.licences")}
        </a>
      </p>
    </>
  );
}
