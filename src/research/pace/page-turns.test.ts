import { Notices } from "../../core/notices.ts";
import { courseOf, load } from "../../jobs/load.ts";
import { completed, pagedMaterials } from "./page-turns.ts";

test("a page that the record lacks follows the one read before it", () => {
  expect(completed([3, 1, 2], [9, 1, 7, 3, 2])).toEqual([9, 3, 1, 7, 2]);
  expect(completed([], [2, 1, 3])).toEqual([2, 1, 3]);
});

test("a record's order of chapters beats the inferred one, and --order beats both", async () => {
  const course = courseOf(await load(["fixtures/semester"], {}));
  const pages = [8, 7, 6, 5, 4, 3, 2, 1];
  const activities = course.log.modules
    .filter(({ type }) => type === "book")
    .map(({ id }) => ({ moduleId: id, pages }));
  const ordersWith = (given) =>
    pagedMaterials({ ...course, records: [{ activities }] } as never, Infinity, given, new Notices()).map(
      ({ order }) => order,
    );
  expect(ordersWith([])).toContainEqual(pages);
  expect(ordersWith([pages.toSorted()])).toContainEqual(pages.toSorted());
});
