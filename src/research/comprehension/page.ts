import type { TopLevelSpec } from "vega-lite";
import { groupBy } from "../../core/collections.ts";
import { percent, plural, rounded } from "../../core/text.ts";
import { ACCENT } from "../../render/charts/theme.ts";
import { documentOf } from "../../render/document.ts";
import { number } from "../../render/format.ts";
import { bar, figure, folded, numberColumns, section, table, textColumns } from "../../render/html-parts.ts";
import { warningsBox } from "../../render/warnings.ts";
import type { Prediction, Timeline } from "./result.ts";
import { trustSentence } from "./summary.ts";

const MOST_BARS = 300;
const OPEN_RECORDINGS = 6;
/** A model does not know what its labels stood for, so neither the words nor the colours call one side good. */
const [ABOVE, BELOW] = ["Like label 1", "Like label 0"];
const SIDES = { domain: [ABOVE, BELOW], range: [ACCENT, "#8a6bb8"] };
const HOW_TO_READ =
  "Above the line, the behaviour is like that which was labelled 1 in training, and below it like that labelled 0. If the labels said whether an answer was correct, 1 is a right answer; if they marked confusion, 1 is confused. A gap has no score.";

/** Bars of the mean score, each of as many seconds as it takes to fit. */
function timelineChart({ windows }: Timeline): TopLevelSpec {
  const width = Math.max(1, Math.ceil((windows.at(-1)!.second - windows[0]!.second) / MOST_BARS));
  const values = [...groupBy(windows, ({ second }) => Math.floor(second / width) * width)].map(([from, own]) => {
    const score = rounded(own.reduce((sum, window) => sum + window.score, 0) / own.length, 3);
    return { from, to: from + width, score, side: score >= 0 ? ABOVE : BELOW };
  });
  return {
    height: 120,
    data: { values },
    mark: { type: "rect", clip: true },
    encoding: {
      x: {
        field: "from",
        type: "quantitative",
        title: "Seconds",
        scale: { nice: false, zero: false },
        axis: { grid: false, tickCount: 8 },
      },
      x2: { field: "to" },
      y: {
        field: "score",
        type: "quantitative",
        title: "Score",
        scale: { domain: [-1.2, 1.2], nice: false },
        axis: { values: [-1, 0, 1] },
      },
      y2: { datum: 0 },
      color: {
        field: "side",
        type: "nominal",
        title: null,
        scale: SIDES,
      },
    },
  };
}

function captionOf({ understood, windows, dropped }: Timeline): string {
  const scored = `Like label 1 in ${percent(understood)} of ${plural(windows.length, dropped === null ? "row" : "scored second")}.`;
  if (!dropped) return scored;
  return `${scored} ${plural(dropped, "more second was", "more seconds were")} dropped, where tracking failed, was unsure or found a second face.`;
}

export function predictionPage({ recordings, heldOut, warnings }: Prediction): string {
  const figures = recordings.map((one) => figure(`${one.recording}.`, captionOf(one), timelineChart(one)));
  const rows = recordings.map(({ recording, windows, dropped, understood }) => ({
    cells: [recording, bar(understood, percent(understood)), number(windows.length), number(dropped)],
  }));
  return documentOf({
    title: "Comprehension over time",
    kicker: "For research",
    standfirst: `A model's guesses for ${plural(recordings.length, "recording")}, second by second. ${trustSentence(heldOut)}`,
    dateline:
      "Behaviour is a weak sign of understanding. Use this only with the learners' consent, and never to grade or judge anyone.",
    body: [
      warningsBox(warnings),
      section("timelines", "Timelines", HOW_TO_READ, [
        figures.slice(0, OPEN_RECORDINGS),
        figures.length > OPEN_RECORDINGS &&
          folded(`${figures.length - OPEN_RECORDINGS} more`, figures.slice(OPEN_RECORDINGS)),
        table("Recordings", [...textColumns("Recording", ABOVE), ...numberColumns("Scored", "Dropped")], rows),
      ]),
    ],
  });
}
