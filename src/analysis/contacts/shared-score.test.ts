import { anaCodesOn, tiny } from "../../testing/tiny.ts";

/** Ana scores 20 twice, and then full marks along with `alike` of her nine classmates. */
const course = (alike) =>
  tiny({
    Ana: { scores: [20, 20, 100] },
    Alike: { copies: alike, scores: [80, 80, 100] },
    Other: { copies: 9 - alike, scores: [70, 70, 90] },
  });

test.each([
  [9, ["low-scores"]],
  [6, ["low-scores"]],
  [5, []],
])("full marks that %i of nine classmates share leave her with %j", (alike, codes) => {
  expect(anaCodesOn(course(alike), 25).filter((code) => code !== "qiii-run")).toEqual(codes);
});
