import { statSync } from "node:fs";
import { parse } from "node:path";
import { pick } from "../../core/collections.ts";
import { isoTime } from "../../core/time.ts";
import type { Course } from "../../course/course.ts";
import { deliver } from "../../jobs/deliver.ts";
import type { Loaded } from "../../jobs/load.ts";
import { audienceOf, courseOf, lacking, load } from "../../jobs/load.ts";
import { placeOf, publishAt } from "../../jobs/place.ts";
import { tableIn } from "../../jobs/table-in.ts";
import { workbookBytes } from "../../jobs/workbook.ts";
import type { Files, Written } from "../../output/publish.ts";
import { csvFiles } from "../../render/csv.ts";
import { csvBytes } from "../../render/pivot/csv-parts.ts";
import { checkOptions } from "../../settings/command-options.ts";
import type { CourseOptions } from "../../settings/options.ts";
import { monthsFor } from "../../sources/moodle/dates.ts";
import type { Post } from "../../sources/moodle/forum-export.ts";
import { GET_THE_LOG } from "../../sources/moodle/log/kind.ts";
import { judgeBy } from "../columns.ts";
import { edgeListHeader, readEdgeList } from "./edge-list.ts";
import { networkOf } from "./network.ts";
import { networkPage } from "./page.ts";
import { evaluate } from "./prediction.ts";
import type { Evaluation, Network, Scope } from "./result.ts";
import { ROLE_RULE, scopeSentence } from "./summary.ts";
import { graphml, MOST_IN_WORKBOOK, matrixCsv, matrixTables, networkTables } from "./tables.ts";
import { type Source, type Ties, tiesOfCourse, tiesOfEdgeList, tiesOfPosts, undescribedRows } from "./ties.ts";
import { networkThrough } from "./view.ts";

export interface NetworkOptions extends CourseOptions {
  out?: string;
  /** Keep teachers in the network. */
  withStaff?: boolean;
  /** Use the wiki or the forum alone. */
  only?: Source;
  /** How many clusters to cut it into. */
  clusters?: number;
}

interface Read {
  ties: Ties;
  scope: Scope;
  name: string;
  shortName: string;
  loaded: Loaded;
  course: Course | null;
}

function readCourse(loaded: Loaded, posts: Post[], { only, withStaff = false }: NetworkOptions): Read {
  const course = courseOf(loaded, { mayBeFiltered: true });
  const { from, asOf } = loaded.settings;
  const sources: Source[] = only ? [only] : ["wiki", "forum"];
  const scope: Scope = {
    input: "log",
    only: only ?? null,
    withStaff,
    from: from === undefined ? null : isoTime(from),
    asOf: asOf === undefined ? null : isoTime(asOf),
    undescribedRows: undescribedRows(course, sources),
  };
  if (scope.undescribedRows) loaded.notices.warn("no-description", { rows: scope.undescribedRows });
  const ties = tiesOfCourse(course, posts, asOf ?? Infinity, { staff: withStaff, sources });
  return { ties, scope, name: course.name, shortName: course.shortName, loaded, course };
}

/** With no log, every row counts. */
function wholeScope(input: Scope["input"], { settings, notices }: Loaded, { only }: NetworkOptions): Scope {
  const isNarrowed = only !== undefined && !(only === "forum" && input === "forum export");
  if (isNarrowed || settings.from !== undefined || settings.asOf !== undefined)
    notices.warn("unused-setting/network", {});
  return { input, only: null, withStaff: true, from: null, asOf: null, undescribedRows: 0 };
}

async function tiesIn(paths: string[], options: NetworkOptions): Promise<Read> {
  const [path = ""] = paths;
  const table = paths.length === 1 && statSync(path).isFile() ? await tableIn(path, judgeBy(edgeListHeader)) : null;
  const isEdgeList = table !== null && edgeListHeader(table.head) !== null;
  if (!isEdgeList) table?.close?.();
  const loaded = await load(paths, checkOptions(options, "network"), isEdgeList ? [parse(path).base] : []);
  const { sources, notices, settings } = loaded;
  const posts = sources.forums.flatMap((forum) => forum.posts);
  if (sources.logs.length) return readCourse(loaded, posts, options);
  if (!isEdgeList && !posts.length)
    throw lacking(
      loaded,
      "no log, forum export or edge list",
      `An edge list needs columns called source and target. ${GET_THE_LOG}`,
    );
  if (!isEdgeList && !options.withStaff) notices.warn("staff-unknown", {});
  const ties = isEdgeList
    ? tiesOfEdgeList(await readEdgeList(table, { notices, dateOrder: settings.dateOrder, months: monthsFor(null) }))
    : tiesOfPosts(posts);
  const scope = wholeScope(isEdgeList ? "edge list" : "forum export", loaded, options);
  const name = settings.course ?? (settings.anonymise ? "Ties" : parse(path).name);
  return { ties, scope, name, shortName: name, loaded, course: null };
}

const namesIn = ({ members }: Ties): string[] => members.map(({ name }) => name);

/** Tests the predictors of new ties on the last fifth of a network's history. It writes nothing. */
export async function evaluateNetwork(paths: string[], options: NetworkOptions = {}): Promise<Evaluation> {
  const { ties, loaded, course } = await tiesIn(paths, options);
  const figures = (all: Omit<Evaluation, "warnings">): Omit<Evaluation, "warnings"> =>
    pick(all, "schemaVersion", "auc", "halfLife", "trainingRows", "nodes", "positives", "negatives");
  return deliver(evaluate(ties), figures, loaded.notices.warnings, audienceOf(loaded, course, namesIn(ties)));
}

/** Measures the network of a course's wiki and forum, or of an edge list, and writes its page, workbook and GraphML. */
export async function network(paths: string[], options: NetworkOptions = {}): Promise<Written<Network>> {
  const { ties, scope, name, shortName, loaded, course } = await tiesIn(paths, options);
  const audience = audienceOf(loaded, course, namesIn(ties));
  const {
    network: measured,
    detail,
    warnings,
  } = deliver(
    networkOf({ name, scope }, ties, options.clusters, loaded.notices),
    (whole, lens) => networkThrough(whole, lens, course ? "Student" : "Person"),
    loaded.notices.warnings,
    audience,
  );
  const result = { ...measured, warnings };
  const files: Files = [["index.html", networkPage(result, detail)]];
  if (result.arcs) {
    const [tables, matrices] = [networkTables(result), matrixTables(result, detail)];
    const fits = result.nodes.length <= MOST_IN_WORKBOOK;
    const terms: [string, string][] = [
      ["Drawn from", scopeSentence(scope)],
      ["Role", ROLE_RULE],
      ...(fits
        ? []
        : [
            [
              "Matrices",
              `With over ${MOST_IN_WORKBOOK} people, any matrices are in the CSV files beside this one.`,
            ] as [string, string],
          ]),
    ];
    files.push(
      ["network.xlsx", workbookBytes(fits ? [...tables, ...matrices] : tables, terms)],
      ["network.graphml", graphml(result, detail)],
      ...csvFiles(tables, loaded.settings.csv),
      ...matrices.map((table): Files[number] => [`${table.key}.csv`, csvBytes(matrixCsv(table), loaded.settings.csv)]),
    );
  }
  return publishAt(placeOf(audience, options.out, shortName, "network"), "network", result, files);
}
