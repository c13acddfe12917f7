import { count, groupBy } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { isNumeric } from "../../read/numbers.ts";
import type { SheetRows } from "./sheet-rows.ts";

const TEAM =
  /^(lab|project)?(pair|team|group|table|bench|pareja|equipo|grupo|binome|equipe|groupe|gruppe|dupla)(no|number)?$/;
const PARTNER = /^(lab)?partner$|^(worked)?with$/;
/** A mark is typed once for each team if at least `fewest` teams, and this share of those with any, have it on one row. */
const ONCE = { fewest: 3, share: 0.75, largestTeam: 8 };

/** The rows, with a mark that is typed beside one member of each team given to the others too. */
export function withTeamMarksShared(rows: SheetRows): SheetRows {
  const keys = rows.heading.header.map(fold);
  const [team, partner] = [TEAM, PARTNER].map((title) => keys.findIndex((key) => title.test(key))) as [number, number];
  if (team < 0 && partner < 0) return rows;
  const lines = rows.lines.map((line) => ({ ...line, cells: [...line.cells] }));
  const partners = new Map(lines.map(({ person, cells }) => [fold(cells[partner] ?? ""), fold(person.name ?? "")]));
  const teamOf = ({ cells, person }: (typeof lines)[number]): string | null => {
    if (partner < 0) return fold(cells[team] ?? "") || null;
    const own = fold(person.name ?? "");
    return [own, fold(cells[partner] ?? "") || partners.get(own)].sort().join();
  };
  const teams = [...groupBy(lines, teamOf).values()].filter(({ length }) => length > 1 && length <= ONCE.largestTeam);
  for (const column of keys.keys()) {
    const isFilled = ({ cells }: (typeof lines)[number]): boolean => !!cells[column]?.trim();
    const marked = teams.filter((members) => members.some(({ cells }) => isNumeric(cells[column])));
    const once = marked.filter((members) => count(members, isFilled) === 1);
    if (once.length < Math.max(ONCE.fewest, ONCE.share * marked.length)) continue;
    for (const members of once) {
      const mark = members.find(isFilled)?.cells[column] ?? "";
      for (const { cells } of members) cells[column] = mark;
    }
  }
  return { ...rows, lines: lines.map((line) => ({ ...line, cells: Array.from(line.cells, (cell = "") => cell) })) };
}
