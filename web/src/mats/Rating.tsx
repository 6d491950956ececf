import { Star } from "lucide-react";
import { useEffect, useState } from "react";
import type { Cut } from "./making";
import { say } from "./texts";

const STARS = [1, 2, 3, 4, 5];
/** By the number of stars. */
const VERDICTS = ["useless", "poor", "poor", "fair", "good", "good"] as const;

function useAddressOf(file: Blob): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  return address;
}

/** The straightened picture, with how well it will be tracked and what would be better. */
export function Rating({ file, rating, advice }: Cut) {
  return (
    <div className="mat-rating">
      <img src={useAddressOf(file)} alt={say("own.straightened")} />
      <div className="grow">
        <span className="stars" role="img" aria-label={say("rating.stars", { rating })}>
          {STARS.map((star) => (
            <Star key={star} data-earned={star <= rating} aria-hidden />
          ))}
        </span>
        <strong>{say(`rating.${VERDICTS[rating] ?? "good"}`)}</strong>
        {advice.map((each) => (
          <p key={each} className="soft">
            {say(`advice.${each}`)}
          </p>
        ))}
      </div>
    </div>
  );
}
