import { at, count, entry, groupBy, range } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import type { Finding, Notices } from "../../core/notices.ts";
import { compareText, listed } from "../../core/text.ts";
import { wordedNotices } from "../../messages/worded.ts";
import { assignFolds, splitsOf } from "../../stats/folds.ts";
import { Random } from "../../stats/random.ts";
import { auc } from "../../stats/ranks.ts";
import { meanOf } from "../../stats/summary.ts";
import type { LabelledSeries } from "../series.ts";
import { type Candidate, candidatesOf } from "./candidates.ts";
import { middleOf, patternOf, type Side } from "./pattern.ts";
import { aucOn, learn, scoreAt, scoreOf, type Term } from "./ranker.ts";
import type { Distance, MaterialStyles, Shapelet, Styles, TeacherStyle } from "./result.ts";
import { bestMatch, type Match, Series } from "./shapelet-distance.ts";

const FOLDS = 5;
const FEWEST_SERIES = 3;
const EXAMPLES = 3;
/** A shapelet is placed by the half of a side that shows it best, and by at most this many series. */
const PLACED_BY = 30;

export interface StylesQuery {
  distance?: Distance;
  seed: number;
  onProgress?: (done: number, total: number) => void;
}

/** What a ranker has learned, as shapelets placed in time and the clearest series to draw them on. */
function described(
  terms: Term[],
  rows: LabelledSeries[],
  series: Series[],
  positive: boolean[],
): Pick<TeacherStyle, "shapelets" | "examples"> {
  const scores = rows.map((_, row) => scoreAt(terms, row));
  const stepIn = ({ candidate: { shape }, distance }: Term, row: number): number =>
    rows[row]!.offset + bestMatch(shape, series[row]!)[`${distance}At`];
  const side = (wanted: boolean): number[] => range(rows.length).filter((row) => positive[row] === wanted);
  const shapelets = terms.map((term): Shapelet => {
    const { candidate, distance, weight } = term;
    const distances = candidate[distance];
    const sideOf = (ranked: number[]): Side => ({
      all: ranked.map((row) => at(rows, row)),
      fits: ranked
        .slice(0, Math.min(PLACED_BY, Math.ceil(ranked.length / 2)))
        .map((row) => ({ series: at(rows, row), step: stepIn(term, row) })),
    });
    const marked = sideOf(side(weight < 0).sort((a, b) => at(distances, a) - at(distances, b)));
    const others = sideOf(side(weight >= 0).sort((a, b) => at(distances, b) - at(distances, a)));
    const isPace = marked.all.every(({ meeting }) => meeting !== null);
    return {
      values: [...candidate.shape.values],
      distance,
      weight,
      step: middleOf(marked.fits.map(({ step }) => step)),
      ...(isPace ? patternOf(candidate.shape.length, marked, others) : { page: null, pattern: null }),
    };
  });
  const clearest = side(true)
    .sort((a, b) => scores[b]! - scores[a]!)
    .slice(0, EXAMPLES);
  return {
    shapelets,
    examples: clearest.map((row) => ({
      meeting: rows[row]!.meeting,
      offset: rows[row]!.offset,
      values: rows[row]!.values,
      matches: terms.slice(0, 6).map((term) => stepIn(term, row)),
    })),
  };
}

function materialStyles(
  rows: LabelledSeries[],
  test: LabelledSeries[] | null,
  { distance, seed }: StylesQuery,
  notices: Notices,
  onProgress: (share: number) => void,
): MaterialStyles {
  const { material } = rows[0]!;
  const random = new Random(seed);
  const byTeacher = [...groupBy(rows, ({ label }) => label)].sort(([a], [b]) => compareText(a, b));
  const fewestMeetings = Math.min(...byTeacher.map(([, own]) => new Set(own.map(({ meeting }) => meeting)).size));
  const byMeeting = fewestMeetings >= 2;
  const folds = Math.min(FOLDS, byMeeting ? fewestMeetings : Math.min(...byTeacher.map(([, own]) => own.length)));
  if (!test && !byMeeting)
    notices.warn("meetings-split", { title: material, meetingsKnown: rows.some(({ meeting }) => meeting) });
  const groups = rows.map(({ label, meeting }, row) => (byMeeting ? `${label} ${meeting}` : row));
  const all = range(rows.length);
  const splits = test
    ? []
    : splitsOf(
        all,
        assignFolds(
          groups,
          rows.map(({ label }) => label),
          folds,
          random,
        ),
      );
  const series = rows.map(({ values }) => new Series(values));
  const candidates = candidatesOf(rows, series, random, (share) => onProgress(0.6 * share));
  const testSeries = (test ?? []).map(({ values }) => new Series(values));
  const testMatches = new Map<Candidate, Match[]>();

  const teachers = byTeacher.map(([teacher, own], place): TeacherStyle => {
    const positive = rows.map(({ label }) => label === teacher);
    const learnFrom = (training: number[]): Term[] =>
      learn(candidates, training, positive, distance ? [distance] : ["raw", "z"], random);
    const terms = learnFrom(all);
    const onTest = (row: number): number =>
      scoreOf(terms, ({ candidate, distance: kind }) =>
        Math.sqrt(
          entry(testMatches, candidate, () => testSeries.map((one) => bestMatch(candidate.shape, one)))[row]![kind],
        ),
      );
    const figure = test
      ? auc(
          range(test.length).map(onTest),
          test.map(({ label }) => label === teacher),
        )
      : meanOf(splits.flatMap((split) => aucOn(learnFrom(split.training), split.test, positive) ?? []));
    onProgress(0.6 + (0.4 * (place + 1)) / byTeacher.length);
    return { teacher, series: own.length, auc: figure, ...described(terms, rows, series, positive) };
  });
  return { material, heldOut: test ? "test" : byMeeting ? "meetings" : "series", folds: test ? null : folds, teachers };
}

/** Why a material's series cannot be compared, or null if they can. */
function obstacle(rows: LabelledSeries[]): Finding | null {
  const title = at(rows, 0).material;
  const byTeacher = [...groupBy(rows, ({ label }) => label).values()];
  if (byTeacher.length < 2) return { id: "material-skipped/one-label", figures: { title } };
  const few = count(byTeacher, (own) => own.length < FEWEST_SERIES);
  const figures = { title, few, labels: byTeacher.length, least: FEWEST_SERIES };
  return few ? { id: "material-skipped/few-series", figures } : null;
}

/** For each teacher against the rest, on each material: the shapelets that tell them apart, and how well they do. */
export function stylesOf(
  training: LabelledSeries[],
  test: LabelledSeries[] | null,
  query: StylesQuery,
  notices: Notices,
): Omit<Styles, "warnings"> {
  const all = [...groupBy(training, ({ material }) => material).values()];
  const obstacles = all.flatMap((rows) => obstacle(rows) ?? []);
  const usable = all.filter((rows) => !obstacle(rows));
  if (!usable.length)
    throw new ClassheatError(
      wordedNotices(obstacles.slice(0, 3))
        .map(({ message }) => message)
        .join("\n"),
    );
  notices.warnings.push(...obstacles);

  const materials = usable.map((rows, place) => {
    const own = test?.filter(({ material }) => material === rows[0]!.material || usable.length === 1) ?? null;
    return materialStyles(rows, own, query, notices, (share) =>
      query.onProgress?.(Math.floor((100 * (place + share)) / usable.length), 100),
    );
  });
  query.onProgress?.(100, 100);
  const mean = meanOf(materials.flatMap(({ teachers }) => teachers.flatMap((style) => style.auc ?? [])));
  if (mean === null)
    throw new ClassheatError(
      `--test needs series of at least two labels, and of the same materials. The training labels are ${listed([...new Set(training.map(({ label }) => label))], 6)}.`,
    );
  return { schemaVersion: 1, auc: mean, seed: query.seed, materials };
}
