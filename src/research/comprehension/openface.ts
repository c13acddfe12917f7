import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import { fold, listed } from "../../core/text.ts";
import { cleanText } from "../../read/cells.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf, eachRow, isEmptyRow, type Row, type Table } from "../../read/table.ts";
import { findColumns, labelValue, requireColumns } from "../columns.ts";
import { ACTION_UNITS, type Answer, type Frame } from "./behaviour.ts";

const TRACKING = ["timestamp", "confidence", "success"];
const POSE = ["pose_Ry", "pose_Rx", "pose_Rz"];
const ACTIONS = ACTION_UNITS.map((unit) => `AU${unit}_c`);
/** Each flag of FeatureExtraction, and how the folded names of its columns start. */
const FLAGS = { "-pose": /^pose/, "-gaze": /^gaze/, "-aus": /^au\d/ };

interface GazeForm {
  columns: string[];
  anglesOf: (values: number[]) => Frame["gaze"];
}

const GAZE_ANGLES: GazeForm = {
  columns: ["gaze_angle_x", "gaze_angle_y"],
  anglesOf: ([across = 0, down = 0]) => ({ across, down }),
};

/** An older OpenFace gives a vector for each eye. The angles are those of their mean, as OpenFace 2 computes them. */
const gazeVectors = (lastColumn: string): GazeForm => ({
  columns: ["gaze_0_x", "gaze_0_y", "gaze_0_z", "gaze_1_x", "gaze_1_y", lastColumn],
  anglesOf: ([x0 = 0, y0 = 0, z0 = 0, x1 = 0, y1 = 0, z1 = 0]) => ({
    across: Math.atan2(x0 + x1, -(z0 + z1)),
    down: Math.atan2(y0 + y1, -(z0 + z1)),
  }),
});

/** Some versions misname the second eye's last column. */
const GAZE_FORMS = [GAZE_ANGLES, gazeVectors("gaze_1_z"), gazeVectors("gaze_2_z")];

const SIGNS = { frame: /^(frame|timestamp)$/, success: /^success$/ };
const ANSWERS = {
  learner: /^(learner|student|participant)(id)?$/,
  recording: /^(recording|video|file)$/,
  start: /^(start|from)(time)?$/,
  end: /^(end|to)(time)?$/,
  correct: /^(correct|right|label)$/,
};

export const isOpenFace = (head: Row[]): boolean => findColumns(head, SIGNS, ["frame", "success"]) !== null;

/** A flag is advised only where none of its columns is there, since otherwise it was used. */
function remedyFor(keys: string[]): string {
  const unused = Object.entries(FLAGS).flatMap(([flag, start]) => (keys.some((key) => start.test(key)) ? [] : flag));
  return unused.length
    ? `Run OpenFace's FeatureExtraction on the video again, adding ${unused.join(" ")}.`
    : "It is from an older OpenFace, or columns were removed. Run FeatureExtraction of OpenFace 2 on the video.";
}

/** Streams OpenFace's per-frame CSV. An unreadable row is reported, and counts as a failed frame. */
export async function eachFrame(
  table: Table,
  confidence: number,
  notices: Notices,
  visit: (frame: Frame) => void,
): Promise<void> {
  const { index = 0, header = table.head[0] ?? [] } = findColumns(table.head, SIGNS, ["frame"]) ?? {};
  const keys = header.map(fold);
  const has = (name: string): boolean => keys.includes(fold(name));
  const gaze = GAZE_FORMS.find((form) => form.columns.every(has)) ?? GAZE_ANGLES;
  const needed = [...TRACKING, ...POSE, ...gaze.columns, ...ACTIONS];
  const missing = needed.filter((name) => !has(name));
  if (missing.length)
    throw new ClassheatError(`${table.name}: it lacks the columns ${listed(missing, 5)}. ${remedyFor(keys)}`);
  const columns = needed.map((name) => keys.indexOf(fold(name)));

  const problems = new Problems(table.name);
  let [rows, previous] = [0, -1];
  await eachRow(table, index, header.length, (row, line) => {
    if (isEmptyRow(row)) return;
    rows++;
    const values = columns.map((column) => (row[column]?.trim() ? Number(row[column].replace(",", ".")) : Number.NaN));
    const [time = 0, sureness = 0, success = 0, turn = 0, nod = 0, tilt = 0, ...rest] = values;
    const actions = rest.slice(gaze.columns.length).map(Boolean);
    const bad = values.findIndex(Number.isNaN);
    if (bad >= 0 && success !== 0)
      problems.add({
        line,
        value: row[columns[bad]!] ?? "",
        expected: `a number for ${needed[bad]}`,
        remedy: "Export the video again.",
      });
    if (time < previous)
      throw new ClassheatError(
        `${table.name}:${line}: time goes backwards here. Keep each recording in a file of its own, in order.`,
      );
    // A second row at one moment is a second face, and nothing says which is the learner's.
    const good = bad < 0 && success === 1 && sureness >= confidence && time !== previous;
    previous = Number.isNaN(time) ? Math.max(0, previous) : time;
    visit({ time: previous, good, head: { turn, nod, tilt }, gaze: gaze.anglesOf(rest), actions });
  });
  problems.settle(rows, notices);
}

/** "75", "1:15" and "0:01:15" as seconds. */
function secondsOf(cell: string): number {
  const text = cell.trim().replace(",", ".");
  return /^\d+(:[0-5]?\d){0,2}(\.\d+)?$/.test(text)
    ? text.split(":").reduce((total, part) => total * 60 + Number(part), 0)
    : Number.NaN;
}

/** Reads the table of learner, recording, start, end and whether the answer was right. */
export async function readAnswers(table: Table, notices: Notices): Promise<Answer[]> {
  const { index, columns } = requireColumns(table, ANSWERS, ["learner", "recording", "start", "end", "correct"]);
  const problems = new Problems(table.name);
  const lines = await bodyOf(table, index);
  const answers = lines.flatMap(({ cells, line }): Answer[] => {
    const [learner = "", recording = "", start = "", end = "", correct = ""] = Object.values(columns).map((column) =>
      cleanText(cells[column]),
    );
    const [from, to, right] = [secondsOf(start), secondsOf(end), labelValue(correct)];
    if (!(from < to))
      problems.add({
        line,
        value: `${start} to ${end}`,
        expected: "a span of time",
        remedy: "Give seconds or mm:ss, with the start before the end.",
      });
    else if (right === null || !learner)
      problems.add({
        line,
        value: correct,
        expected: "a learner's answer",
        remedy: "Name the learner, and write 1 for right or 0 for wrong.",
      });
    else return [{ learner, recording, from, to, right }];
    return [];
  });
  problems.settle(lines.length, notices);
  return answers;
}
