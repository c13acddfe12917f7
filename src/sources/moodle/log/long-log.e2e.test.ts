import { classheat, folder, json } from "../../../testing/run.ts";
import { simulate } from "../../../testing/simulate.ts";

// Each log here is over the 16 MB from which a second thread reads its second half.
const files = simulate({ size: 60, clicks: (student) => 40 + student });
const [[name, log]] = Object.entries(files);
const lines = log.trimEnd().split("\n");

const withLog = (rows) => folder({ ...files, [name]: `${rows.join("\n")}\n` });
const clicksOf = (path) =>
  Object.fromEntries(
    classheat(["pivot", path, "--by", "year", "--date-order", "dmy"])
      .stdout.split("\n")
      .flatMap((line) =>
        line.includes("Ada Pupil") ? [[/Ada Pupil\d+/.exec(line)[0], Number(line.split(",").at(-1))]] : [],
      ),
  );

const expected = {};
for (const line of lines.filter((one) => one.includes("Course module viewed"))) {
  const [student] = /Ada Pupil\d+/.exec(line);
  expected[student] = (expected[student] ?? 0) + 1;
}

test("every click of a long log is counted for its student", () => {
  expect(log.length).toBeGreaterThan(16e6);
  expect(clicksOf(withLog(lines))).toEqual(expected);
});

test("line ends inside a cell at the middle of a long log change nothing", () => {
  let [middle, bytes] = [0, 0];
  while (bytes < log.length / 2) bytes += lines[middle++].length + 1;
  const rows = lines.with(middle, lines[middle].replace('"web"', `"${"web\n".repeat(5000)}"`));
  expect(clicksOf(withLog(rows))).toEqual(expected);
});

test("a bad row in the second half of a long log is named by its line in the file", () => {
  const at = lines.length - 500;
  const path = withLog(lines.with(at, lines[at].replace(/^"[^"]*"/, '"31/02/26, 10:00:00"')));
  const { warnings } = json(["inspect", path, "--date-order", "dmy"]);
  expect(JSON.stringify(warnings)).toContain(`:${at + 1}`);
});
