import { useState } from "react";

/** A switch that follows the game, until the player sets it. That holds until the game would set it anew. */
export function useChoice(usual: boolean): [boolean, (chosen: boolean) => void] {
  const [choice, setChoice] = useState({ usual, chosen: usual });
  if (choice.usual !== usual) setChoice({ usual, chosen: usual });
  return [choice.usual === usual ? choice.chosen : usual, (chosen) => setChoice({ usual, chosen })];
}
