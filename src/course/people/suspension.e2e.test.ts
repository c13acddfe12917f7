import { ADA, downloads, edited, outcome } from "../../testing/typed-sheets.ts";

test.each([
  ["1/10", []],
  ["20/09", [ADA]],
])("edits of her enrolment on 15 September and %s, with no visit between, list %j", async (day, names) => {
  const edit = (date) =>
    `"${date}/26, 08:00:00","Tess Teacher","${ADA}","Course: Simulated course","System","Event","The user with id '3' updated the enrolment for the user with id '100' using the enrolment method 'manual' in the course with id '2'.","web",""\n`;
  const files = downloads({ away: (one, when) => one === 0 && when > 7 && when < 24 });
  const withEdits = edited(files, /^logs_/, (text) => text + edit("15/09") + edit(day));
  expect((await outcome(withEdits)).listed).toEqual(names);
});
