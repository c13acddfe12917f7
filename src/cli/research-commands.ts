import type { Option } from "commander";
import type { CommandSpec } from "./command-spec.ts";
import {
  anonymiseFlag,
  choiceFlag,
  csvFlag,
  flag,
  listFlag,
  numberFlag,
  outFlag,
  readingFlags,
  seedFlag,
} from "./flags.ts";

const FEATURES: CommandSpec["argument"] = ["<features>", "a table of learner, label, optionally fold, and features"];
const confidenceFlag = (): Option =>
  numberFlag("--confidence <least>", "the least confidence of a good frame (default: 0.8)");
const step =
  (name: "features" | "evaluate" | "train" | "predict"): CommandSpec["load"] =>
  async () => ({ run: (await import("./comprehension.ts"))[name] });

/** What each command with commands under it is for. */
export const PARENTS: Record<string, string> = {
  comprehension: "for researchers: classify understanding from non-verbal behaviour",
};

/** The commands that each follow a further paper. */
export const RESEARCH_COMMANDS: CommandSpec[] = [
  {
    name: "network",
    argument: ["<paths...>", "a folder of Moodle downloads, or an edge list with columns source and target"],
    summary: "who drives the wiki and forum, who is isolated, who might connect",
    flags: () => [
      outFlag("reports/<course>-network"),
      flag("--with-staff", "keep teachers in the network"),
      choiceFlag("--only <source>", "use the wiki or the forum alone", ["wiki", "forum"]),
      numberFlag("--clusters <number>", "how many clusters to cut it into (default: by its size)"),
      flag("--evaluate", "test the predictors of new ties on the last fifth of the rows, and write nothing"),
      csvFlag(),
      anonymiseFlag(),
      ...readingFlags(),
    ],
    examples: ["network downloads", "network edges.csv --evaluate"],
    load: () => import("./network.ts"),
  },
  {
    name: "pace",
    argument: ["<paths...>", "a folder of Moodle downloads, or an e-book log of user, material, page and time"],
    summary: "each student's page against the teacher's, during class",
    flags: () => [
      outFlag("reports/<course>-pace"),
      listFlag("--teacher <name>", "who teaches, by name or id; can be repeated (default: inferred)"),
      listFlag("--meeting <when>", 'a date, or "2026-09-30 10:00..11:30"; can be repeated (default: inferred)'),
      listFlag("--order <ids>", "a Book's chapter ids in order, such as 12,13,15; can be repeated (default: inferred)"),
      csvFlag(),
      anonymiseFlag(),
      ...readingFlags(),
    ],
    examples: ["pace downloads", "pace Course_1_EventStream.csv Course_1_LectureTime.csv --teacher U001"],
    load: () => import("./pace.ts"),
  },
  {
    name: "styles",
    argument: ["<series...>", "the series.tsv files that pace writes, or rows of a label and then numbers"],
    summary: "the patterns in students' pace that tell teachers apart",
    flags: () => [
      outFlag("reports/<file>-styles"),
      flag("--test <file>", "measure on these series (default: cross-validation)"),
      choiceFlag("--distance <kind>", "raw, or z-normalised (default: chosen for each shapelet, in training)", [
        "raw",
        "z",
      ]),
      seedFlag(),
      csvFlag(),
      anonymiseFlag(),
    ],
    examples: ["styles elena/series.tsv tomas/series.tsv", "styles train.tsv --test test.tsv"],
    load: () => import("./styles.ts"),
  },
  {
    name: "comprehension features",
    argument: ["<recordings...>", "OpenFace's per-frame CSV files, or a folder of them"],
    summary: "turn frames into a row of behaviour features for each second",
    flags: () => [
      flag("--labels <file>", "a table of learner, recording, start, end and correct"),
      confidenceFlag(),
      flag("-o, --out <file>", "where to write (default: features.csv)"),
      csvFlag(),
      anonymiseFlag(),
    ],
    examples: ["comprehension features recordings --labels answers.csv"],
    load: step("features"),
  },
  {
    name: "comprehension evaluate",
    argument: FEATURES,
    summary: "cross-validate the model beside simpler ones, holding out whole learners",
    flags: () => [flag("--random-folds", "hold out random rows, to see how much that flatters"), seedFlag()],
    examples: ["comprehension evaluate features.csv"],
    load: step("evaluate"),
  },
  {
    name: "comprehension train",
    argument: FEATURES,
    summary: "fit the model, and save it",
    flags: () => [flag("-o, --out <file>", "where to write (default: model.json)"), seedFlag()],
    examples: ["comprehension train features.csv --out model.json"],
    load: step("train"),
  },
  {
    name: "comprehension predict",
    argument: ["<recordings...>", "OpenFace's CSV files, a folder of them, or tables of features"],
    summary: "each recording's timeline under a saved model",
    flags: () => [
      flag("--model <file>", "what train wrote").makeOptionMandatory(),
      confidenceFlag(),
      outFlag("reports/comprehension"),
      csvFlag(),
      anonymiseFlag(),
    ],
    examples: ["comprehension predict recordings --model model.json"],
    load: step("predict"),
  },
];
