import { joinPeople, plainId } from "./join-people.ts";

/** "a ann@x 7 S1 Ann Lee" is a row of course a, with "-" for what it lacks. */
function row(text) {
  const [folder, email, moodleId, idNumber, ...name] = text.split(" ").map((word) => (word === "-" ? null : word));
  return { folder, ids: { email, moodleId, idNumber }, realName: name.join(" ") || null };
}
const joined = (texts) =>
  joinPeople(texts.map(row))
    .people.map((rows) =>
      rows
        .map(({ folder }) => folder)
        .sort()
        .join(""),
    )
    .sort()
    .join(" ");

test.each([
  ["an email", ["a ann@x - - Ann Lee", "b ann@x - - Ann Ray"], "ab"],
  ["a Moodle id", ["a - 7 - Ann Lee", "b - 7 - Lee Ann"], "ab"],
  ["an ID number", ["a - - S1 Ann Lee", "b - - S1"], "ab"],
  ["a chain of them", ["a ann@x - -", "b - 7 -", "c - - S1", "d ann@x 7 S1"], "abcd"],
  ["a name alone", ["a - - - Ann Lee", "b - - - Ann Lee"], "a b"],
  ["one email and two ids", ["a ann@x 7 - Ann Lee", "b ann@x 8 - Ann Lee"], "a b"],
  ["one id and two emails", ["a ann@x 7 -", "b bob@x 7 -", "c ann@x - -", "d - 7 -"], "ac b d"],
  ["one id and two names", ["a - 7 - Ann Lee", "b - 7 - Bob Ray"], "a b"],
  ["a chain that ends in a conflict", ["a ann@x 7 -", "b - 7 S1", "c bob@x - S1", "d bob@x - -"], "a b cd"],
  ["a number that classmates share", ["a - 7 X", "a - 8 X", "b - - X", "c - 7 X"], "a ac b"],
])("%s, in either order", (_, rows, people) => {
  expect([joined(rows), joined(rows.toReversed())]).toEqual([people, people]);
});

test("only those who share an identifier are said to be kept apart", () => {
  const { keptApart } = joinPeople(["a ann@x 7 -", "b bob@x 7 -", "c cy@x 9 -", "d cy@x - -"].map(row));
  expect(keptApart.map(({ folder }) => folder)).toEqual(["a", "b"]);
});

test("a number is the same after a spreadsheet has saved it, and 0 is no number", () => {
  expect(["00123", "123.0", "S0012", "0", ""].map(plainId)).toEqual(["123", "123", "s0012", null, null]);
});
