import { at, leaders } from "../core/collections.ts";

/**
 * The fixed headers of each table of students that classheat writes, in order, less those that say who a row is about.
 * A bar parts the headers that one column can have.
 */
const TABLES = {
  contacts: "rank change reasons groups last_seen risk last_contact stage",
  students: "groups active risk last_seen clicks active_days_in_last_28 mean_percent",
  heatMap: "qi qii qiii qiv absences warning_signs",
  deviations: `quiz|assignment|assessment status clicks score clicks_deviation score_deviation quadrant near_boundary
    t2_clicks t2_score t2_joint p_clicks p_score p_joint window_end maximum is_term|whole_term`,
  outliers: `unusual_for never_qi_and_term_qiii clicks score qi qii qiii qiv absences
    t2_clicks t2_score t2_joint p_clicks p_score p_joint`,
  weeklyClicks: "all_clicks",
  // Most languages head an assignment's score as they do any other.
  coursework:
    "assignment state|status due own_deadline due_inferred more_time handed_in assignment_score|score maximum",
  grid: "active",
  dueSoon: "assessment type due started",
  attendance: "times_present times_late times_excused times_absent last_attended",
  missedQuestions: "quiz|assignment|assessment question question_name",
  mailMerge: "first_name subject message",
  people: `adviser courses_listed course course_status log_to active is_excused|times_excused listed newly_listed reasons
    last_seen last_contact`,
  pivot: "total",
  longPivot: "groups material type time when quiz start clicks|events|distinct_materials|active_days",
  meeting: "material status opened minutes_after_class last_opened_before first_opened_after",
  network: `role staff out_degree in_degree out_strength in_strength betweenness
    cluster_single cluster_complete cluster_average cluster_forest`,
};

/** Headers under which a teacher may well type marks. */
const MARK_HEADER = /^(quiz|assignment|assessment|score)$/;

export interface OwnTable {
  /** Null for a copy that has too few of any table's columns to tell. */
  name: keyof typeof TABLES | null;
  /** Where classheat's fixed columns are. */
  columns: number[];
}

/** Of columns with the same header, classheat's is the one that follows its usual neighbour, or else the first. */
function columnsOf(header: string[], layout: string[]): number[] {
  const columns: number[] = [];
  for (const headers of layout) {
    const fitting = [...header.keys()].filter((column) => headers.split("|").includes(at(header, column)));
    const column = fitting.find((one) => one - 1 === columns.at(-1)) ?? fitting[0];
    if (column !== undefined) columns.push(column);
  }
  return columns;
}

/** Which table a header row, as `headerKeys` gives it, is a copy of. Columns may have been added, moved or deleted. */
export function ownTableOf(header: string[]): OwnTable {
  const all = Object.entries(TABLES).map(([name, headers]) => {
    const layout = headers.split(/\s+/);
    const columns = columnsOf(header, layout);
    return { name: name as OwnTable["name"], columns, share: columns.length / layout.length };
  });
  // A short table that is whole beats part of a longer one. On a tie, the teacher's columns are those at the end.
  const likeliest = leaders(
    all.filter(({ share }) => share > 1 / 2),
    ({ columns, share }) => columns.length * share ** 2,
  );
  const [table] = leaders(likeliest, ({ columns }) => -Math.min(...columns));
  const inAny = all.flatMap(({ columns }) => columns.filter((column) => !MARK_HEADER.test(at(header, column))));
  return table ?? { name: null, columns: inAny };
}
