// The four ways to move a corner, by key or by button.
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from "lucide-react";

export const ARROWS = [
  { key: "ArrowLeft", icon: ArrowLeft, name: "left", x: -1, y: 0 },
  { key: "ArrowUp", icon: ArrowUp, name: "up", x: 0, y: -1 },
  { key: "ArrowDown", icon: ArrowDown, name: "down", x: 0, y: 1 },
  { key: "ArrowRight", icon: ArrowRight, name: "right", x: 1, y: 0 },
] as const;
