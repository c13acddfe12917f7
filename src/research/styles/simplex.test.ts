import fc from "fast-check";
import { solve } from "yalps";
import { leastCost } from "./simplex.ts";

const FREE = { above: 0, below: 0 };
const EITHER_WAY = { above: 1, below: 1 };
const priced = (value, { above, below }) => (value > 0 ? value * above : -value * below);

function costOf(chosen, unknowns, outcomes) {
  const outcomeAt = (row) => unknowns.reduce((sum, { effects }, at) => sum + effects[row] * chosen[at], 0);
  return [
    ...unknowns.map(({ price }, at) => priced(chosen[at], price)),
    ...outcomes.map(({ start, price }, row) => priced(start + outcomeAt(row), price)),
  ].reduce((sum, cost) => sum + cost);
}

/** The same problem as a general linear programme, in which each quantity is the difference of two. */
function leastByLibrary(unknowns, outcomes) {
  const parts = (price, effects) =>
    [1, -1].map((sign) => [
      ["cost", priced(sign, price)],
      ...effects.map((effect, row) => [`row ${row}`, sign * effect]),
    ]);
  const onlyAt = (row) => outcomes.map((_, other) => (other === row ? -1 : 0));
  const variables = [
    ...unknowns.flatMap(({ price, effects }) => parts(price, effects)),
    ...outcomes.flatMap(({ price }, row) => parts(price, onlyAt(row))),
  ];
  const constraints = outcomes.map(({ start }, row) => [`row ${row}`, { equal: -start }]);
  return solve({ direction: "minimize", objective: "cost", constraints, variables: [...variables.entries()] }).result;
}

test("the number with the least absolute distance to some others is their median", () => {
  const outcomes = [1, 2, 7, 30, 100].map((start) => ({ start, price: EITHER_WAY }));
  expect(leastCost([{ effects: [-1, -1, -1, -1, -1], price: FREE }], outcomes)).toEqual([7]);
});

test.each([
  [1.9, 3],
  [2.1, 0],
])("an unknown that saves 2 a unit and costs %d is set to %d", (above, expected) => {
  const shortfall = { start: 6, price: { above: 1, below: 0 } };
  expect(leastCost([{ effects: [-2], price: { above, below: 0 } }], [shortfall])).toEqual([expected]);
});

test("the cost is the least that a general solver finds, also with many ties and repeated rows", () => {
  const price = fc.record({ above: fc.nat(3), below: fc.nat(3) });
  const small = fc.integer({ min: -2, max: 2 });
  const problem = fc.integer({ min: 1, max: 25 }).chain((rows) => {
    const eachRow = (one) => fc.array(one, { minLength: rows, maxLength: rows });
    return fc.tuple(
      fc.array(fc.record({ effects: eachRow(small), price }), { minLength: 1, maxLength: 8 }),
      eachRow(fc.record({ start: small, price })),
    );
  });
  fc.assert(
    fc.property(problem, ([unknowns, outcomes]) => {
      const cost = costOf(leastCost(unknowns, outcomes), unknowns, outcomes);
      expect(cost).toBeCloseTo(leastByLibrary(unknowns, outcomes), 5);
    }),
    { seed: 4, numRuns: 300 },
  );
});
