import { Nfc, X } from "lucide-react";
import { useEffect, useState } from "react";
import { playSound } from "../../device/sounds";
import { FacePicker } from "../../real/FacePicker";
import { useTable } from "../../table/context";
import type { Words } from "../../texts/words";
import { Button, IconButton } from "../../ui/controls";
import { toast, useComplaint } from "../../ui/toasts";
import { findAll } from "../../world/tree";
import { bindingsOf, forgetTags, type Meaning, useTagOffer } from "../links/tags";
import { tagCatcher } from "../links/useTypedTags";
import { insist } from "../readings";
import { devicesOf } from "../roster";
import { say } from "../texts";
import { useRisen } from "../useRisen";
import { useSenders } from "../useSenders";

const nameOf = (words: Words, { card, piece = 0 }: Meaning) =>
  card ? words.card(card) : words.placed(piece);

/** Waits for a tag on this page's own reader, or on any that the table has. */
function Binding({ meaning, done }: { meaning: Meaning; done(): void }) {
  const { view, words } = useTable();
  const { owner } = useSenders();
  const complain = useComplaint();

  function bind(tag: string) {
    playSound("tick");
    const bound = () => toast(say("tags.done", { thing: nameOf(words, meaning) }));
    if (owner) insist(owner, { command: "bind_tag", tag, ...meaning }).then(bound, complain);
    done();
  }

  useEffect(() => {
    tagCatcher.set(bind);
    return () => tagCatcher.set(undefined);
  });
  useRisen(devicesOf(view), "taps", ({ unbound }) =>
    unbound ? bind(String(unbound)) : toast(say("tags.taken")),
  );

  return (
    <div className="binding centred">
      <Nfc aria-hidden />
      <h3 role="status">{say("tags.tap", { thing: nameOf(words, meaning) })}</h3>
      <p className="soft">{say("tags.tap.help")}</p>
      <Button autoFocus onClick={done}>
        {words.client.say("cancel")}
      </Button>
    </div>
  );
}

function Bound() {
  const { view, words } = useTable();
  const { owner, nobody, command } = useSenders();
  const bindings = bindingsOf(view);
  if (bindings.length === 0) return null;

  async function unbind(tag: string) {
    await command(owner, { command: "bind_tag", tag });
    forgetTags(nobody.game, [tag]);
  }

  return (
    <section className="field" aria-label={say("tags.bound")}>
      <p className="field-name">{say("tags.bound")}</p>
      <ul className="bound">
        {bindings.map((binding) => (
          <li key={binding.tag} className="row">
            <span className="clipped">{nameOf(words, binding)}</span>
            <IconButton
              icon={X}
              label={say("tags.unbind", { thing: nameOf(words, binding) })}
              onClick={() => unbind(binding.tag)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Makes tags stand for cards and pieces. */
export function Tags() {
  const { view, words } = useTable();
  const [meaning, setMeaning] = useState<Meaning>();
  const offer = useTagOffer();
  if (meaning) return <Binding meaning={meaning} done={() => setMeaning(undefined)} />;

  const pieces = findAll(view.world.game, "piece")
    .map(({ id }) => ({ id, name: words.placed(id) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <>
      {offer.count > 0 && (
        <div className="study-terms">
          <p className="field-name">{say("tags.kept", { count: offer.count })}</p>
          <div className="row gadget-buttons">
            <Button onClick={offer.forgetAll}>{say("tags.forget")}</Button>
            <Button look="primary" onClick={offer.bindAll}>
              {say("tags.use")}
            </Button>
          </div>
        </div>
      )}
      <p className="soft">{say("tags.help")}</p>
      {findAll(view.world.game, "deck").length > 0 && <FacePicker onPick={(card) => setMeaning({ card })} />}
      {pieces.length > 0 && (
        <div className="piece-picker">
          {pieces.map(({ id, name }) => (
            <Button key={id} onClick={() => setMeaning({ piece: id })}>
              {name}
            </Button>
          ))}
        </div>
      )}
      <Bound />
    </>
  );
}
