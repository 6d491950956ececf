import type { LucideIcon } from "lucide-react";
import { say } from "../texts";
import type { SideTab, Tab } from "./context";

interface TabsProps<Name extends Tab | SideTab> {
  label: string;
  icons: Record<Name, LucideIcon>;
  value: Name;
  onChange(name: Name): void;
}

export function Tabs<Name extends Tab | SideTab>({ label, icons, value, onChange }: TabsProps<Name>) {
  return (
    <nav className="tabs" aria-label={label}>
      {(Object.entries(icons) as [Name, LucideIcon][]).map(([name, Icon]) => (
        <button
          key={name}
          type="button"
          title={say(`tab.${name}`)}
          aria-current={name === value}
          onClick={() => onChange(name)}
        >
          <Icon aria-hidden />
          <span>{say(`tab.${name}`)}</span>
        </button>
      ))}
    </nav>
  );
}
