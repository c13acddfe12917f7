import type { PulledActivity } from "../../pulled-file.ts";
import {
  cellsOf,
  changed,
  documentOf,
  linkIn,
  requiredTimeIn,
  rowsIn,
  textIn,
  USER_LINK,
  withClass,
} from "./elements.ts";
import type { Visit } from "./visit.ts";

const METHODS = ["highest", "average", "first", "last"] as const;
const OWNER_LINKS = { user: USER_LINK, group: /[?&;]group=(\d+)/ };

interface Override {
  id: number;
  text: string;
  /** Null if the quiz never closes for them. */
  due: string | null | undefined;
}

/** An override has a row for each setting that it changes, and only the first says whose it is. */
async function overridesOf(
  { session, labels }: Visit,
  { id, due }: Pick<PulledActivity, "id" | "due">,
  mode: "user" | "group",
): Promise<Override[]> {
  const what = `the overrides of quiz ${id}`;
  const page = await session.page(what, `mod/quiz/overrides.php?cmid=${id}&mode=${mode}`);
  if (page.bodyId !== "page-mod-quiz-overrides") throw changed(what);
  const overrides: Override[] = [];
  for (const row of rowsIn(documentOf(page))) {
    const owner = linkIn(row, OWNER_LINKS[mode]);
    if (owner) overrides.push({ ...owner, due });
    const texts = cellsOf(row).map(textIn);
    const label = texts.indexOf(labels.quizCloses);
    if (label < 0) continue;
    const current = overrides.at(-1);
    if (!current) throw changed(what);
    current.due = requiredTimeIn(texts[label + 1] ?? "", what) ?? null;
  }
  return overrides;
}

/** A quiz's grading method and overrides. Its page names no method where one attempt is all that is allowed. */
export async function quizFacts(
  visit: Visit,
  quiz: Pick<PulledActivity, "id" | "due">,
): Promise<Pick<PulledActivity, "method" | "overrides" | "work">> {
  const page = await visit.session.page(`quiz ${quiz.id}`, `mod/quiz/view.php?id=${quiz.id}`);
  const rules = textIn(withClass(documentOf(page), "quizinfo"));
  const users = await overridesOf(visit, quiz, "user");
  const groups = await overridesOf(visit, quiz, "group");
  return {
    method: METHODS.find((method) => rules.includes(visit.labels[method])),
    overrides: groups.flatMap(({ id, text, due }) => (due === undefined ? [] : { groupId: id, group: text, due })),
    work: users.map(({ id, due }) => ({ person: id, due })),
  };
}
