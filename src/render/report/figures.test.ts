import { View as Drawing, parse } from "vega";
import { compile } from "vega-lite";
import { en } from "../../messages/catalogue.ts";
import { weeklyQuizzes } from "../../testing/simulate.ts";
import { simulated } from "../../testing/simulated-results.ts";
import { weeklyChart } from "../charts/activity.ts";
import { themed } from "../charts/theme.ts";
import { reportCharts } from "./figures.ts";
import { View } from "./view.ts";

test.each([
  ["an ordinary class", {}],
  ["a log alone", { logOnly: true }],
  ["a class of one", { size: 1 }],
  ["a class that opens no material", { settings: { materials: ["book"] } }],
  ["a class too large to name in a picture", { size: 201, lastDay: 12 }],
])("every chart of %s is drawn without a warning", async (_, options) => {
  const result = await simulated({ quizzes: weeklyQuizzes(1), lastDay: 20, ...options })(undefined, options.settings);
  const timeline = weeklyChart(
    result.activity.weeks,
    result.students[0].weeklyClicks,
    result.activity.medianClicks,
    en,
  );
  for (const { name, spec } of [...reportCharts(new View(result)), { name: "timeline", spec: timeline }]) {
    const warnings = [];
    const note = (...message) => warnings.push(message.join(" "));
    const logger = { level: () => 2, error: note, warn: note, info() {}, debug() {} };
    const svg = await new Drawing(parse(compile(themed(spec, 600), { logger }).spec), {
      renderer: "none",
      logger,
    }).toSVG();
    expect([name, warnings]).toEqual([name, []]);
    expect(svg).not.toMatch(/NaN|undefined/);
  }
});
