import { OWN_OPTIONS } from "../settings/command-options.ts";
import { type CommandSpec, command, type Flag } from "./command-spec.ts";
import { flag, flagsFor, outFlag, readingFlags, valueFlag } from "./flags.ts";

const FEATURES: CommandSpec["argument"] = ["<features>", "a table of learner, label, optionally fold, and features"];
const confidenceFlag = (): Flag<"confidence", number> =>
  valueFlag(
    "--confidence <least>",
    "the least confidence of a good frame (default: 0.8)",
    OWN_OPTIONS.comprehension.confidence,
  );
const seedFlag = (): Flag<"seed", number> =>
  valueFlag("--seed <number>", "the same seed gives the same result (default: 0)", OWN_OPTIONS.styles.seed);

/** What each command with commands under it is for. */
export const PARENTS: Record<string, string> = {
  comprehension: "for researchers: classify understanding from non-verbal behaviour",
};

/** The commands that each follow a further paper. */
export const RESEARCH_COMMANDS: CommandSpec[] = [
  command({
    name: "network",
    argument: ["<paths...>", "a folder of Moodle downloads, or an edge list with columns source and target"],
    summary: "who drives the wiki and forum, who is isolated, who might connect",
    flags: () => [
      outFlag("reports/<course>-network"),
      flag("--with-staff", "keep teachers in the network"),
      valueFlag("--only <source>", "use the wiki or the forum alone", OWN_OPTIONS.network.only),
      valueFlag(
        "--clusters <number>",
        "how many clusters to cut it into (default: by its size)",
        OWN_OPTIONS.network.clusters,
      ),
      flag("--evaluate", "test the predictors of new ties on the last fifth of the rows, and write nothing"),
      ...flagsFor("csv", "anonymise"),
      ...readingFlags(),
    ],
    examples: ["network downloads", "network edges.csv --evaluate"],
    load: () => import("./network.ts"),
  }),
  command({
    name: "pace",
    argument: ["<paths...>", "a folder of Moodle downloads, or an e-book log of user, material, page and time"],
    summary: "each student's page against the teacher's, during class",
    flags: () => [
      outFlag("reports/<course>-pace"),
      valueFlag(
        "--teacher <name>",
        "who teaches, by name or id; can be repeated (default: inferred)",
        OWN_OPTIONS.pace.teacher,
      ),
      valueFlag(
        "--meeting <when>",
        'a date, or "2026-09-30 10:00..11:30"; can be repeated (default: inferred)',
        OWN_OPTIONS.pace.meeting,
      ),
      valueFlag(
        "--order <ids>",
        "a Book's chapter ids in order, such as 12,13,15; can be repeated (default: inferred)",
        OWN_OPTIONS.pace.order,
      ),
      ...flagsFor("csv", "anonymise"),
      ...readingFlags(),
    ],
    examples: ["pace downloads", "pace Course_1_EventStream.csv Course_1_LectureTime.csv --teacher U001"],
    load: () => import("./pace.ts"),
  }),
  command({
    name: "styles",
    argument: ["<series...>", "the series.tsv files that pace writes, or rows of a label and then numbers"],
    summary: "the patterns in students' pace that tell teachers apart",
    flags: () => [
      outFlag("reports/<file>-styles"),
      flag("--test <file>", "measure on these series (default: cross-validation)"),
      valueFlag(
        "--distance <kind>",
        "raw, or z-normalised (default: chosen for each shapelet, in training)",
        OWN_OPTIONS.styles.distance,
      ),
      seedFlag(),
      ...flagsFor("csv", "anonymise"),
    ],
    examples: ["styles elena/series.tsv tomas/series.tsv", "styles train.tsv --test test.tsv"],
    load: () => import("./styles.ts"),
  }),
  command({
    name: "comprehension features",
    argument: ["<recordings...>", "OpenFace's per-frame CSV files, or a folder of them"],
    summary: "turn frames into a row of behaviour features for each second",
    flags: () => [
      flag("--labels <file>", "a table of learner, recording, start, end and correct"),
      confidenceFlag(),
      flag("-o, --out <file>", "where to write (default: features.csv)"),
      ...flagsFor("csv", "anonymise"),
    ],
    examples: ["comprehension features recordings --labels answers.csv"],
    load: async () => ({ run: (await import("./comprehension.ts")).features }),
  }),
  command({
    name: "comprehension evaluate",
    argument: FEATURES,
    summary: "cross-validate the model beside simpler ones, holding out whole learners",
    flags: () => [flag("--random-folds", "hold out random rows, to see how much that flatters"), seedFlag()],
    examples: ["comprehension evaluate features.csv"],
    load: async () => ({ run: (await import("./comprehension.ts")).evaluate }),
  }),
  command({
    name: "comprehension train",
    argument: FEATURES,
    summary: "fit the model, and save it",
    flags: () => [flag("-o, --out <file>", "where to write (default: model.json)"), seedFlag()],
    examples: ["comprehension train features.csv --out model.json"],
    load: async () => ({ run: (await import("./comprehension.ts")).train }),
  }),
  command({
    name: "comprehension predict",
    argument: ["<recordings...>", "OpenFace's CSV files, a folder of them, or tables of features"],
    summary: "each recording's timeline under a saved model",
    flags: () => [
      flag("--model <file>", "what train wrote").makeOptionMandatory(),
      confidenceFlag(),
      outFlag("reports/comprehension"),
      ...flagsFor("csv", "anonymise"),
    ],
    examples: ["comprehension predict recordings --model model.json"],
    load: async () => ({ run: (await import("./comprehension.ts")).predict }),
  }),
];
