import type { ScoreFigures } from "../analysis/contacts/scores.ts";
import type { reasons } from "./en/reasons.ts";

type Sentences = typeof reasons;

/** A catalogue's reasons, with `note` after those whose percentages are of the highest score and not of a maximum. */
export function notingTopScore(sentences: Sentences, note: string): Sentences {
  const noting =
    <Figures extends ScoreFigures>(sentence: (figures: Figures) => string) =>
    (figures: Figures): string => {
      const text = sentence(figures);
      return figures.ofTopScore && /[%％]/.test(text) ? text + note : text;
    };
  return {
    ...sentences,
    "low-scores": noting(sentences["low-scores"]),
    "reading-low-scores": noting(sentences["reading-low-scores"]),
    "falling-scores": noting(sentences["falling-scores"]),
    "qiii-run": noting(sentences["qiii-run"]),
  };
}
