import type { TopLevelSpec } from "vega-lite";
import { groupBy } from "../../core/collections.ts";
import { percent, plural, rounded } from "../../core/text.ts";
import { QUADRANT_SCALE } from "../../render/charts/theme.ts";
import { documentOf } from "../../render/document.ts";
import { number } from "../../render/format.ts";
import { bar, figure, folded, section, table } from "../../render/html-parts.ts";
import { warningsBox } from "../../render/warnings.ts";
import type { Prediction, Timeline } from "./result.ts";

const MOST_BARS = 300;
const OPEN_RECORDINGS = 6;

/** Bars of the mean score, each of as many seconds as it takes to fit. */
function timelineChart({ windows }: Timeline): TopLevelSpec {
  const width = Math.max(1, Math.ceil((windows.at(-1)!.second - windows[0]!.second) / MOST_BARS));
  const values = [...groupBy(windows, ({ second }) => Math.floor(second / width) * width)].map(([from, own]) => {
    const score = rounded(own.reduce((sum, window) => sum + window.score, 0) / own.length, 3);
    return { from, to: from + width, score, side: score >= 0 ? "Like a right answer" : "Like a wrong answer" };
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
        scale: {
          domain: ["Like a right answer", "Like a wrong answer"],
          range: [QUADRANT_SCALE.range[0]!, QUADRANT_SCALE.range[2]!],
        },
      },
    },
  };
}

export function predictionPage({ recordings, warnings }: Prediction): string {
  const figures = recordings.map((one) =>
    figure(`${one.recording}.`, `${percent(one.understood)} of its windows are above the line.`, timelineChart(one)),
  );
  const rows = recordings.map(({ recording, windows, understood }) => ({
    cells: [recording, bar(understood, percent(understood)), number(windows.length)],
  }));
  return documentOf({
    title: "Comprehension over time",
    kicker: "For research",
    standfirst: `A model's guesses for ${plural(recordings.length, "recording")}, second by second.`,
    dateline:
      "Behaviour is a weak sign of understanding. Use this only with the learners' consent, and never to grade or judge anyone.",
    body: [
      warningsBox(warnings),
      section(
        "timelines",
        "Timelines",
        "Above the line, the behaviour is like that seen during right answers, and below it like that during wrong ones; a gap is a dropped window.",
        [
          figures.slice(0, OPEN_RECORDINGS),
          figures.length > OPEN_RECORDINGS &&
            folded(`${figures.length - OPEN_RECORDINGS} more`, figures.slice(OPEN_RECORDINGS)),
          table(
            "Recordings",
            [{ label: "Recording" }, { label: "Above the line" }, { label: "Windows", numeric: true }],
            rows,
          ),
        ],
      ),
    ],
  });
}
