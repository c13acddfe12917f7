import { basename, parse, resolve, sep } from "node:path";
import { groupBy, only } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { compareText, fold, listed } from "../../core/text.ts";
import { openFile } from "../../read/open.ts";
import type { Row, Table } from "../../read/table.ts";
import { listFiles } from "../../sources/files.ts";
import type { Answer, Sample } from "./behaviour.ts";
import { isOpenFace } from "./openface.ts";

export interface Recording {
  /** The file's name without its ending, after as many of its folders as tell it from the others: "ana/video". */
  name: string;
  /** Its folders from the root, and then its name without the ending. */
  place: string[];
  table: Table;
}

/** A separator is good if it splits the header and the rows into as many columns. */
const judge = (head: Row[]): number =>
  Math.min(
    4,
    Math.max(
      0,
      ...head.map((row, index) => (row.length === head[index + 1]?.length || head.length === 1 ? row.length - 1 : 0)),
    ),
  );

async function tableAt(path: string): Promise<Table | undefined> {
  const contents = await openFile(path, judge);
  return contents.kind === "tables" ? contents.tables[0] : undefined;
}

export async function requiredTable(path: string): Promise<Table> {
  const table = await tableAt(path);
  if (!table) throw new ClassheatError(`${basename(path)}: this is empty, or not a table. Give a CSV or XLSX file.`);
  return table;
}

/** For each list of parts, the fewest from its end that no other list ends with, or else all of them. */
function distinctEndings(lists: string[][]): string[] {
  const endings = lists.map(() => "");
  let unsettled = [...lists.entries()];
  for (let length = 1; unsettled.length; length++) {
    for (const [index, parts] of unsettled) endings[index] = parts.slice(-length).join("/");
    const alike = [...groupBy(unsettled, ([index]) => endings[index]).values()].filter((own) => own.length > 1);
    unsettled = alike.flat().filter(([, parts]) => parts.length > length);
  }
  return endings;
}

/** The files that were named, and OpenFace's files in any folder that was or in its own folders, as for each learner. */
export async function recordingsIn(paths: string[]): Promise<Recording[]> {
  const found: Omit<Recording, "name">[] = [];
  const inner = listFiles(paths).skipped.filter(({ code }) => code === "folder");
  const { files } = listFiles([...paths, ...inner.map(({ path }) => path)]);
  for (const { path } of files.sort((a, b) => compareText(a.name, b.name) || compareText(a.path, b.path))) {
    const table = paths.includes(path) ? await requiredTable(path) : await tableAt(path);
    const { dir, name } = parse(resolve(path));
    if (table && (paths.includes(path) || isOpenFace(table.head)))
      found.push({ table, place: [...dir.split(sep), name] });
  }
  if (!found.length)
    throw new ClassheatError(
      `${listed(paths, 3)}: no OpenFace CSV file was found. Run OpenFace's FeatureExtraction on each video first.`,
    );
  const twins = [...groupBy(found, ({ place }) => place.join(sep)).values()].find((own) => own.length > 1);
  if (twins)
    throw new ClassheatError(
      `${listed(twins.map(({ table }) => table.name))}: these would be one recording. Give only one, or rename the other.`,
    );
  const names = distinctEndings(found.map(({ place }) => place));
  return found.map((one, index) => ({ ...one, name: String(names[index]) }));
}

/**
 * The answers about each recording, and under `undefined` those about none. An answer names a file, perhaps with its folders; among files of
 * one name, it means the one in a folder named after its learner. Throws if that still leaves a doubt.
 */
export function answersByRecording(answers: Answer[], recordings: Recording[]): Map<Recording | undefined, Answer[]> {
  const byStem = groupBy(recordings, ({ place }) => fold(place.at(-1) ?? ""));
  return groupBy(answers, ({ recording, learner }) => {
    const typed = recording
      .replace(/\.(csv|mp4|avi|mov|webm|mkv)$/i, "")
      .split(/[\\/]/)
      .map(fold)
      .filter(Boolean);
    const namesakes = byStem.get(typed.at(-1) ?? "") ?? [];
    const fitting = namesakes.filter(({ place }) => place.slice(-typed.length).map(fold).join() === typed.join());
    if (fitting.length < 2) return fitting[0];
    const theirs = only(fitting.filter(({ name }) => name.split("/").slice(0, -1).map(fold).includes(fold(learner))));
    if (theirs) return theirs;
    throw new ClassheatError(
      `The labels name a recording that could be ${listed(fitting.map(({ name }) => name))}. Write it with its folder, as here.`,
    );
  });
}

/** One learner's rows of one recording. */
export interface Take {
  recording: string;
  rows: Sample[];
  /** Seconds that had a bad frame. Null for a table of features, which does not say. */
  dropped: number | null;
}

export interface FileRows extends Omit<Take, "recording"> {
  name: string;
}

/** Splits each file's rows by learner and recording, and adds the learner or file to a name that would be shared. */
export function takesOf(files: FileRows[]): Take[] {
  const takes = files.flatMap(({ name, rows, dropped }) =>
    [...groupBy(rows, ({ learner, recording }) => JSON.stringify([learner, recording])).values()].map((own) => {
      const parts = new Set([name, own[0]?.learner, own[0]?.recording].flatMap((part) => part || []));
      return { parts: [...parts], rows: own, dropped };
    }),
  );
  const names = distinctEndings(takes.map(({ parts }) => parts));
  return takes.map(({ rows, dropped }, index) => ({ recording: String(names[index]), rows, dropped }));
}
