import { useEffect, useState } from "react";
import { HostKeyField } from "../home/NewTable";
import { playAtOnce } from "../home/opening";
import { fetchGames, Refusal } from "../host/http";
import { fetchLevel, sendDrawing } from "../ink/levels";
import { say } from "../ink/texts";
import { useTexts } from "../texts/loading";
import { CardPage, DeadEnd } from "../ui/CardPage";
import { Button } from "../ui/controls";
import { Form } from "../ui/Form";
import { describeFailure } from "../ui/toasts";

/** What a level's QR code opens: a new table with that level on it, ready to play. */
export default function LevelPage({ game: wanted, id }: { game: string; id: string }) {
  const texts = useTexts();
  const [failure, setFailure] = useState<unknown>();

  async function play() {
    const [games, level] = await Promise.all([fetchGames(), fetchLevel(id)]);
    const game = games.find((each) => each.id === wanted && each.page);
    if (!game) throw new Refusal({ status: 404, error: "not_found" });
    await playAtOnce(game, texts, {
      prepare: (code, owner) => sendDrawing(code, owner, level),
      replace: true,
    });
  }

  useEffect(() => void play().catch(setFailure), []);

  if (failure === undefined) return null;
  if (failure instanceof Refusal && failure.body.error === "not_found")
    return <DeadEnd reason={say("refused.not_found")} />;
  return (
    <CardPage>
      <h2 className="centred">{describeFailure(texts, failure)}</h2>
      <Form submit={play}>
        <HostKeyField />
        <Button type="submit" look="primary">
          {texts.say("home.now")}
        </Button>
      </Form>
    </CardPage>
  );
}
