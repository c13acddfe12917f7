import { review } from "../index.ts";
import { contentsOf, fixture, folder } from "../testing/run.ts";
import { dateOf, emailOf, nameOf, simulate } from "../testing/simulate.ts";

const options = { dateOrder: "dmy", course: `Tutorials for ${nameOf(0)}` };
const downloads = () =>
  folder({
    ...simulate({ away: (student, day) => student === 0 && day > 10 }),
    "contacted.csv": `student,date,note\n${emailOf(0)},${dateOf(22)},Family trouble\nNobody Atall,${dateOf(22)},Rang\n`,
  });
const textIn = (out) => Object.values(contentsOf(out)).join("\n");
const PERSONAL = /Pupil\d\d|example\.org|Family trouble|Atall/i;

test("only the returned result holds students, and a run without --names clears one with it", async () => {
  const [path, out] = [downloads(), folder()];
  await review([path], { ...options, out, names: true });
  expect(contentsOf(out)["index.html"]).toContain("Silent: 3");
  expect(contentsOf(out)["after-contacts.csv"]).toContain(`${nameOf(0)},${dateOf(22)},TRUE,listed`);
  expect(textIn(out)).not.toContain("Family trouble");

  const { result } = await review([path], { ...options, out });
  expect(result.weeks[2]).toMatchObject({ asOf: dateOf(20), listed: [emailOf(0)] });
  expect(result.warnings[0].message).toContain("Nobody Atall");
  expect(textIn(out).match(PERSONAL)).toBeNull();
  expect(JSON.parse(contentsOf(out)["result.json"])).toMatchObject({
    everListed: { least: 1, most: 4 },
    warningCodes: ["unmatched-rows"],
  });
});

test("--anonymise names nobody, even with --names", async () => {
  const { result, out } = await review([downloads()], { ...options, out: folder(), names: true, anonymise: true });
  expect(result.weeks[2].listed).toHaveLength(1);
  expect((JSON.stringify(result) + textIn(out)).match(PERSONAL)).toBeNull();
});

test("--against takes another class, whatever --as-of says, and refuses the same run or another course", async () => {
  const path = downloads();
  const against = (other) => review([path], { dateOrder: "dmy", asOf: dateOf(20), out: folder(), against: other });
  const { result, out } = await against(folder(simulate({ name: (student) => ["Bo", `Earlier${student}`] })));
  expect([result.weeks.length, result.against.weeks.length, result.contacts.length]).toEqual([3, 7, 0]);
  expect(contentsOf(out)["measures.csv"]).toContain("listed_percent,other_listed_percent");
  await expect(against(path)).rejects.toThrow(/^--against: .* same students and dates/);
  await expect(against(fixture("paper"))).rejects.toThrow(/^--against: .* does not look like a run of/);
});
