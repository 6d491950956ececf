import { Glasses } from "lucide-react";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { say } from "./texts";
import "./review.css";

/** There from the end of a deal that the host can review until the end of the next. */
export function ReviewButton() {
  const { view, open } = useTable();
  if (!view.world.live.review) return null;
  return (
    <Button className="review-button" icon={Glasses} onClick={() => open("review")}>
      {say("review.open")}
    </Button>
  );
}
