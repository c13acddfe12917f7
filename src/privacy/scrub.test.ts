import { scrubber, sparing } from "./scrub.ts";

const PEOPLE = [
  ...["Li Wu", "Bo Ng", "Will Page", "Ana María Núñez", "Sam Hall", "Aman McDonald", "Test Student", "Student 7"].map(
    (name) => ({ name }),
  ),
  ...["山田 太郎", "山田太一", "Cher", "J Q Adams"].map((name) => ({ name })),
  { name: "Eva Lind", email: "rose.el77@example.org", idNumber: "S90101", id: "4711" },
  { email: "omar.haddad@example.org" },
  ...["101", "2026", "1999", "12026", "20261", "quiz"].map((id) => ({ id })),
];
const scrub = (text) => scrubber(PEOPLE)(text);

test.each([
  ...["Li Wu", "Wu, Li", "Bo_Ng", "bo-ng", "Wu", "LI WU", "liwu", "WuLi", "L. Wu", "LWu", "lwu", "wul", "Li W"],
  ...["L.W", "L. W", "A.M.N", "A.N", "Will Page", "will page", "Will", "nunez", "Nu\u0301n\u0303ez", "amnunez"],
  ...[
    "anamarianunez",
    "nunezana",
    "ananunez",
    "McDonald",
    "Mc Donald",
    "Cher",
    "Student 7",
    "Test Student",
    "Adams",
    "S. Hall",
  ],
  ...["S90101", "4711", "12026", "20261", "rose.el77", "someone@else.org", "Haddad", "山田太郎", "山田太一"],
])("%s is blanked", (name) => {
  expect(scrub(`Essay 2 ${name}`).replace("……", "…")).toBe("Essay 2 …");
  expect(scrub(`Essay (${name}) 2`).replace("……", "…")).toBe("Essay (…) 2");
});

test.each([
  ["ResitLiWu2.csv", "Resit…2.csv"],
  ["Resit for LW", "Resit for …"],
  ["LW resit", "… resit"],
  ["Essay (LW)", "Essay (…)"],
  ["Resit for will now", "Resit for … now"],
  ["notes on will's essay", "notes on …'s essay"],
  ["essay_will.csv", "essay_….csv"],
  ["Will Page notes", "… notes"],
  ["Wu and Ng", "… and …"],
  ["課題Wuの山田太一", "課題…の…"],
])("%s becomes %s", (title, shown) => expect(scrub(title)).toBe(shown));

test.each([
  ...["Quiz 1", "Test 7", "Student survey", "Will it rain?", "Page 3", "On free will", "will & testament", "Linear"],
  ...["What shall we do", "LW radio", "Waves (LW radio)", "Waves (radio LW)", "Waves for lw", "Biology 101", "a man"],
  ...["Exam 2026", "Since 1999", "Part J", "Notes for C", "Quiz for QA", "A.B. testing", "The rose"],
])("%s stays", (title) => expect(scrub(title)).toBe(title));

test("a reader's own name stays, unless the title names someone else too", () => {
  const own = sparing(["Li Wu"], scrub);
  expect(["Resit Li Wu", "Li Wu and Bo Ng", "Resit Wu"].map(own)).toEqual(["Resit Li Wu", "… and …", "Resit …"]);
});

test.each([
  ["Eva Müller", "Mueller"],
  ["Eva Mueller", "Müller"],
  ["Jörg Bär", "JoergBaer"],
  ["Finn Weiß", "WEISS"],
  ["Åse Sørli", "Aase Soerli"],
  ["Åse Sørli", "Sorli"],
])("%s is blanked when spelt %s", (name, typed) => expect(scrubber([{ name }])(`${typed} essay`)).toBe("… essay"));

test.each([
  ["Lenas Referat", "… Referat"],
  ["lenas notes.xlsx", "… notes.xlsx"],
  ["Referat Müllers", "Referat …"],
  ["Müllerin essee", "… essee"],
  ["Lenau and the Romantics", "Lenau and the Romantics"],
  ["Wills and trusts", "Wills and trusts"],
])("a name with an ending, in %s", (title, shown) => {
  expect(scrubber([{ name: "Lena Müller" }, { name: "Will Ruiz" }])(title)).toBe(shown);
});
