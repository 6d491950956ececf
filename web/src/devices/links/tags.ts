// What RFID tags stand for at this table, and what the owner's browser remembers of that for the next.
import { useEffect } from "react";
import { type KeptMeaning, keptTags } from "../../device/companion";
import { useStore } from "../../device/store";
import { useTable } from "../../table/context";
import { useComplaint } from "../../ui/toasts";
import { findAll, numberOf, textOf } from "../../world/tree";
import type { View } from "../../world/view";
import { insist } from "../readings";
import { useSenders } from "../useSenders";

export interface Meaning {
  card?: string;
  piece?: number;
}

export interface Binding extends Meaning {
  tag: string;
}

export function bindingsOf({ world }: View): Binding[] {
  return findAll(world.table, "tag").map((node) => ({
    tag: String(node.tag),
    card: textOf(node, "card"),
    piece: numberOf(node, "piece"),
  }));
}

function piecesLike({ world }: View, name?: string, seat?: number): number[] {
  const alike = findAll(world.game, "piece").filter(
    (node) => textOf(node, "name") === name && node.seat === seat,
  );
  return alike.map(({ id }) => id).sort((a, b) => a - b);
}

function toKeep(view: View, { card, piece }: Meaning): KeptMeaning | undefined {
  if (card !== undefined) return { card };
  const node = findAll(view.world.game, "piece").find(({ id }) => id === piece);
  const [name, seat] = [textOf(node, "name"), numberOf(node, "seat")];
  return node && { name, seat, nth: piecesLike(view, name, seat).indexOf(node.id) };
}

function recalled(view: View, kept: KeptMeaning): Meaning | undefined {
  if ("card" in kept) return kept;
  const piece = piecesLike(view, kept.name, kept.seat)[kept.nth];
  return piece === undefined ? undefined : { piece };
}

export function forgetTags(game: string, tags: string[]): void {
  const { [game]: known = {}, ...others } = keptTags.get();
  const left = Object.entries(known).filter(([tag]) => !tags.includes(tag));
  keptTags.set(left.length > 0 ? { ...others, [game]: Object.fromEntries(left) } : others);
}

export function useKeptTags(): void {
  const { view } = useTable();
  const game = useSenders().owner?.game;
  const bindings = game ? bindingsOf(view) : [];
  const bound = JSON.stringify(Object.fromEntries(bindings.map((each) => [each.tag, toKeep(view, each)])));
  useEffect(() => {
    if (!game || bound === "{}") return;
    keptTags.set({ ...keptTags.get(), [game]: { ...keptTags.get()[game], ...JSON.parse(bound) } });
  }, [game, bound]);
}

/** The remembered tags that this table lacks, and has a use for. */
export function useTagOffer() {
  const { view } = useTable();
  const { owner, nobody } = useSenders();
  const complain = useComplaint();
  const known = Object.entries(useStore(keptTags)[nobody.game] ?? {});
  const bound = new Set(bindingsOf(view).map(({ tag }) => tag));
  const lacking = known.flatMap(([tag, kept]) => {
    const meaning = bound.has(tag) ? undefined : recalled(view, kept);
    return meaning ? { tag, ...meaning } : [];
  });

  /** One that no longer fits the game does not keep the others out. */
  async function bindAll() {
    if (!owner) return;
    for (const binding of lacking) await insist(owner, { command: "bind_tag", ...binding }).catch(complain);
  }

  return {
    count: lacking.length,
    bindAll,
    forgetAll: () =>
      forgetTags(
        nobody.game,
        lacking.map(({ tag }) => tag),
      ),
  };
}
