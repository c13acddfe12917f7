import type { Messages } from "../messages/catalogue.ts";
import type { Html } from "./html.ts";
import { numberColumns, table, textColumns } from "./html-parts.ts";
import type { WorkRow } from "./report/work-rows.ts";
import { stateTag } from "./work-style.ts";

/** One student's assignments, for their timeline and their own page. */
export function workTable(rows: WorkRow[], { work, score }: Messages["terms"]): Html {
  const columns = [...textColumns(work.assignment, work.state, work.deadline, work.handedIn), ...numberColumns(score)];
  const body = rows.map(([state, name, word, ...rest]) => ({ cells: [name, stateTag(state, word), ...rest] }));
  return table(work.assignments, columns, body, body.length);
}
