import { nameOf } from "../testing/simulate.ts";
import { ALL, downloads, outcome } from "../testing/typed-sheets.ts";

const NAMES = ALL.map(nameOf).join();
const marks = (low) => ALL.map((one) => (one ? 12 + (one % 7) : low)).join();

test.each([
  `Test,${NAMES}\nTest 1 (2026-09-21) /20,${marks(3)}\nTest 2 (2026-09-28) /20,${marks(2)}\n`,
  `Marks\n,Date,Out of,${NAMES}\nTest 1,2026-09-21,20,${marks(3)}\nTest 2,2026-09-28,20,${marks(2)}\n`,
])("marks with the students along the top are read: %#", async (text) => {
  const { result, listed, warned } = await outcome({ ...downloads(), "marks.csv": text });
  expect([listed, warned]).toEqual([[nameOf(0)], []]);
  expect(result.contacts[0].reasons[0].figures.mean).toBeCloseTo(5 / 40);
});

test("a list of withdrawals warns of a row that names nobody", async () => {
  const { warned } = await outcome({ ...downloads(), "withdrawals.csv": "Name,Date\n,2026-09-21\n" });
  expect(warned).toEqual(["unused-sheet/nameless"]);
});
