import { anaStandingOn, reasonsOn, tiny } from "../../../testing/tiny.ts";

// Class meets on days 1, 8, 15 and so on.
const course = (register, rest = "P".repeat(register.length), came = 7) =>
  tiny({
    Ana: { register },
    Rest: { copies: came, register: rest },
    Away: { copies: 7 - came, register: "A".repeat(register.length) },
  });
const reasonIn = (own, day = 35) => reasonsOn(own, day).Ana?.absent ?? null;

test.each([
  ["PAA", null],
  ["PAAA", "Absent from the last 3 classes, and last came on 1 Sep."],
  ["AAA", "Absent from all 3 classes in the register."],
  ["PAAAL", null],
  ["PAEA", null],
  ["PAEA A", "Absent from the last 3 classes, and last came on 1 Sep. Excused absences are left out."],
  ["PEAAA", "Absent from the last 3 classes, and last came on 1 Sep."],
  ["PAAAE", "Absent from the last 3 classes, and last came on 1 Sep. Excused absences are left out."],
  ["PAAAEE", null],
  ["PEEE", null],
  ["AAPAA", "Absent from 4 of the last 5 classes, and last came on 15 Sep."],
  ["APPAA", null],
  ["AAPPAA", null],
  ["AAAAP", null],
])("%s gives %s", (register, text) => expect(reasonIn(course(register), 7 * register.length)).toBe(text));

test("a class that under a quarter came to, or that is still to come, is not counted", () => {
  expect([reasonIn(course("AAA", "PPP", 2)), reasonIn(course("AAA", "PPP", 1))].map(Boolean)).toEqual([true, false]);
  expect([reasonIn(course("AAA"), 14), reasonIn(course("AAA"), 15)].map(Boolean)).toEqual([false, true]);
});

test("one class back takes her off the list, but is not yet a recovery", () => {
  expect(anaStandingOn(course("AAAP"), 22)).toBe("neither");
});

test("absences are no reason once the register is over three weeks old", () => {
  expect([reasonIn(course("PAAA"), 42), reasonIn(course("PAAA"), 44)].map(Boolean)).toEqual([true, false]);
});
