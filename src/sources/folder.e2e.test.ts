import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { analyseCourse } from "../index.ts";
import {
  byName,
  codes,
  courseFiles,
  csv,
  GRADEBOOK,
  gradebookRows,
  LOG,
  logFile,
  logRows,
  QUIZ,
  quizRows,
  STUDENTS,
  truth,
} from "../testing/exports.ts";
import { folder } from "../testing/run.ts";

const FILES = courseFiles();
const analyse = (files, options?) => analyseCourse([folder(files)], options);
const skipped = (result) => Object.fromEntries(result.account.skipped.map(({ name, code }) => [name, code]));
const oldWorkbook = (text = "") =>
  Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(` ${text} `, "utf16le")]);
const zip = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));

function expectTruth(result, warnings = []) {
  expect(byName(result, "clicks")).toEqual(truth("clicks"));
  expect(byName(result, "score")).toEqual(truth("score"));
  expect(codes(result)).toEqual(warnings);
}

const STRANGERS = {
  "shopping.csv": "",
  "budget 2019.xls": oldWorkbook("Rent"),
  "invoice.xlsx": "PK\u0003\u0004abc",
  "export.json": '[{"sku":"4',
  "long.json": JSON.stringify([{ text: "x".repeat(1_000_001) }]),
  "bank.csv": "<!DOCTYPE html><p>Session expired",
  "menu.csv": Buffer.from("Entrée,Prix,Jour\nCafé,3,lundi\n", "latin1"),
  "darts.csv": "Name,Round 1 /10\nZed Quill,3\nYara Voss,9\nXim Toll,4\n",
  "choir.csv": "Name,Email\nZed Quill,z@choir.example\nYara Voss,y@choir.example\n",
  "calls.csv": "Date,Name,Note\n3/4/2026,Zed Quill,rang back\n",
  "photos.zip": zip({ "a.jpg": "x" }),
  "setup.bin": Buffer.from([0, 255, 34, 10, 200, 44, 1]),
};

test("strangers are only listed", async () => {
  const result = await analyse({ ...FILES, ...STRANGERS });
  expectTruth(result);
  expect(Object.keys(skipped(result)).sort()).toEqual(Object.keys(STRANGERS).sort());
});

test.each([
  ["contacted.csv", ""],
  ["autumn.xls", oldWorkbook("Ben Okafor")],
])("%s, which is unreadable and about this course, is refused", async (name, content) => {
  await expect(analyse({ ...FILES, [name]: content })).rejects.toThrow(name);
});

test.each([
  ["marks.xls", oldWorkbook()],
  ["week 8.zip", zip({ [`week 8/${LOG}`]: FILES[LOG] })],
  [`${LOG}.crdownload`, "Time,"],
])("%s, which may be about this course, is warned of", async (name, content) => {
  const result = await analyse({ ...FILES, [name]: content });
  expectTruth(result, ["unread-file"]);
  expect(result.warnings[0].message).toContain(name);
});

test("a zip alone is to be unpacked", async () => {
  await expect(analyse({ "all.zip": zip(FILES) })).rejects.toThrow("unpack");
});

describe("another course with the same students and quiz", () => {
  const theirs = STUDENTS.map((who) => ({ ...who, clicks: 1, score: 1 }));
  const log = logFile(logRows(theirs)).replaceAll("Oceans", "Painting").replaceAll("id '2'", "id '9'");
  const ART = {
    "ART Grades-20261023_0905-comma_separated.csv": csv(gradebookRows(theirs)),
    "ART-Tides-grades.csv": csv(quizRows(theirs)).replaceAll("20 October", "21 October"),
    "courseid_9_participants.csv": "First name,Last name,Email address,Groups\nAna,Núñez,s11@example.org,Oils\n",
  };
  const BOTH = { ...FILES, ...ART, "logs_ART_20261023-0905.csv": log, "ART-Clay-grades.csv": "" };

  test("is named, with how to choose", async () => {
    await expect(analyse(BOTH)).rejects.toThrow(/"ART", "Painting", id 9.*"SEA", "Oceans", id 2.*--course/);
    await expect(analyse(BOTH, { course: "Maths" })).rejects.toThrow('"Maths" names none');
  });
  test.each(["sea", "Oceans", "2"])("is skipped when %s is chosen", async (course) => {
    const result = await analyse(BOTH, { course });
    expectTruth(result);
    expect(Object.values(skipped(result))).toEqual(Array(5).fill("other-course"));
  });
  test("changes nothing without its log", async () => {
    expectTruth(await analyse({ ...FILES, ...ART }), ["other-course", "other-course"]);
  });
  test("cannot be chosen without its log", async () => {
    await expect(analyse({ ...FILES, ...ART }, { course: "ART" })).rejects.toThrow("the only log");
  });
});

test("downloads that the teacher renamed are not another course's", async () => {
  expectTruth(
    await analyse({ [LOG]: FILES[LOG], "Autumn grades.csv": FILES[GRADEBOOK], "WK3-tides-grades.csv": FILES[QUIZ] }),
  );
});

describe("settings", () => {
  test.each(["Classheat.yaml", "classheat.yaml.txt", "classheat (1).yml", "classheat.txt"])(
    "%s is obeyed",
    async (name) => {
      expect((await analyse({ ...FILES, [name]: "course: Seas\n" })).course.name).toBe("Seas");
    },
  );
  test("two files are refused", async () => {
    await expect(analyse({ ...FILES, "classheat.yaml": "", "classheat.yaml.txt": "" })).rejects.toThrow("Keep one");
  });
  test("ignore takes any case and a star, and an entry that matches nothing is reported", async () => {
    const result = await analyse(
      { ...FILES, "marks.xls": "", "a (1).csv": "" },
      { ignore: ["*.XLS", "A (1).csv", "b.csv"] },
    );
    expect(skipped(result)).toEqual({ "marks.xls": "ignored", "a (1).csv": "ignored" });
    expect(result.warnings).toMatchObject([{ code: "unmatched-ignore", message: expect.stringContaining("b.csv") }]);
  });
});

test.each([
  ["student_key,student,risk,clicks,mean_percent,Essay /10", "0.5,3,40,7"],
  ["student_key,student,2026-10-05,Essay /10,all_clicks", "3,7,3"],
  ["student_key,student,Tides,qi,qii,qiii,qiv,absences,warning_signs,Essay /10", "QI,1,0,0,0,0,0,7"],
])("of %s, only the essay is the teacher's", async (header, cells) => {
  const rows = STUDENTS.map(({ id, name }) => `u${id},${name},${cells}\n`).join("");
  const { account } = await analyse({ ...FILES, "copy.csv": `${header}\n${rows}` });
  expect(account.files.find(({ name }) => name === "copy.csv").items.map(({ name }) => name)).toEqual(["Essay"]);
});

test("the answer does not change with strangers, repeated downloads, or the order of files and rows", async () => {
  const answer = ({ students, quizzes, contacts }) => ({
    risks: Object.fromEntries(students.map(({ key, risk }) => [key, risk])),
    cells: quizzes.map(({ cells }) =>
      Object.fromEntries(cells.map((cell) => [cell.student, [cell.clicks, cell.score, cell.quadrant]])),
    ),
    contacts,
  });
  const expected = answer(await analyse(FILES));
  const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
  const reordered = (name) => {
    const [header, ...rows] = FILES[name].trimEnd().split("\n");
    return shuffled(rows).map((lines) => [name, `${[header, ...lines].join("\n")}\n`]);
  };
  const copies = Object.entries(FILES).map(([name, text]) => [name.replace(".csv", " (1).csv"), text]);
  const folders = fc
    .tuple(fc.tuple(...Object.keys(FILES).map(reordered)), fc.subarray(copies), fc.subarray(Object.entries(STRANGERS)))
    .chain((parts) => shuffled(parts.flat()));
  const property = fc.asyncProperty(folders, async (files) => {
    const path = folder(Object.fromEntries(files));
    expect(answer(await analyseCourse(files.map(([name]) => `${path}/${name}`)))).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

test("a quiz's Responses download is not called a newer copy of its Grades download", async () => {
  const [header, ...rows] = quizRows().slice(0, -1);
  const responses = csv([[...header, "Response 1"], ...rows.map((row) => [...row, "The moon"])]);
  const result = await analyse({ ...FILES, "SEA-Tides-responses.csv": responses });
  expectTruth(result);
  const said = result.account.inferences.filter(({ code }) => code === "older-copy").map(({ message }) => message);
  expect(said).toEqual([expect.stringContaining("attempts are taken from")]);
});
