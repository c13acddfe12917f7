import type { Material } from "../../analysis/result.ts";
import { DASH } from "../../messages/figures.ts";
import { type Content, type Html, html } from "../html.ts";
import { bar, folded, numberColumns, section, smallPrint, table, textColumns, withCode } from "../html-parts.ts";
import type { View } from "./view.ts";

/** A material that fewer have opened, and that yet is not skipped, is too new to judge. */
const REACH_TO_JUDGE = 0.5;
const LEAST_OPENED = 4;
const SKIPPED_SHOWN = 8;

const byReach = (a: Material, b: Material): number => a.reach - b.reach;

/** Those that most of the class skipped, the least opened first. */
export const skippedMaterials = ({ result }: View): Material[] =>
  result.materials.filter(({ skipped }) => skipped).sort(byReach);

function materialsTable({ result, kind, messages }: View, label: string, materials: Material[], shown?: number): Html {
  const { materials: words, format } = messages;
  const columns = textColumns(words.material, words.openedBy);
  if (result.quizzes.length)
    columns.push(
      { label: words.itsQuiz(kind) },
      ...numberColumns(words.openedBefore, words.scoreIfOpened, words.scoreIfNot),
    );
  const mean = (value: number | null): string => (value === null ? DASH : words.meanScore(value));
  const rows = materials.map((one) => ({
    cells: [
      html`${one.name} <small>${one.type}</small>`,
      bar(one.reach, format.percent(one.reach)),
      one.quiz ?? DASH,
      one.reachBeforeQuiz === null ? DASH : format.percent(one.reachBeforeQuiz),
      mean(one.openedMean),
      mean(one.notOpenedMean),
    ].slice(0, columns.length),
  }));
  return table(label, columns, rows, shown);
}

function lead({ result, messages }: View, skipped: number, shown: number): string {
  const { materials: words, format } = messages;
  if (skipped) return words.skipped(skipped, result.materials.length);
  if (!result.materials.length) return words.noneOpened;
  return shown ? format.sentences([words.noneSkipped, words.fewest]) : words.noneSkipped;
}

function otherViews({ result, messages: { materials: words } }: View): Content {
  const others = result.activity.otherViews;
  return others[0] && smallPrint(html`${words.alsoUsed(others)} ${withCode(words.howToCount(others[0].type))}`);
}

export function materialsSection(view: View): Html {
  const { materials, quizzes } = view.result;
  const words = view.messages.materials;
  const skipped = skippedMaterials(view);
  const judged = materials.filter(({ reach }) => reach >= REACH_TO_JUDGE).sort(byReach);
  const shown = skipped.length ? skipped : judged.slice(0, LEAST_OPENED);
  return section("materials", words.title, lead(view, skipped.length, shown.length), [
    shown.length > 0 && materialsTable(view, words.leastOpened, shown, SKIPPED_SHOWN),
    materials.length > 0 && folded(words.all(materials.length), materialsTable(view, words.allLabel, materials)),
    materials.length > 0 && quizzes.length > 0 && smallPrint(words.association),
    otherViews(view),
  ]);
}
