/** What the heat map's columns are. They are "assessments" where there are both quizzes and assignments. */
export type ColumnKind = "quiz" | "assignment" | "assessment";

/** The forms of each that the sentences need. */
export const NOUNS = {
  quiz: { one: "quiz", a: "a quiz", many: "quizzes" },
  assignment: { one: "assignment", a: "an assignment", many: "assignments" },
  assessment: { one: "assessment", a: "an assessment", many: "assessments" },
};

/** The report's vocabulary. Plain data, since the page's script uses it too. */
export const terms = {
  student: "Student",
  /** The heat map's last column. */
  term: "Term",
  column: { quiz: "Quiz", assignment: "Assignment", assessment: "Assessment" },
  columns: { quiz: "Quizzes", assignment: "Assignments", assessment: "Assessments" },
  work: {
    assignments: "Assignments",
    assignment: "Assignment",
    state: "State",
    deadline: "Deadline",
    handedIn: "Handed in",
  },
  attendance: "Attendance",
  clicks: "Clicks",
  score: "Score",
  quadrant: "Quadrant",
  centres: { mean: "mean", median: "median" },
  quadrants: {
    QI: "more clicks, higher score",
    QII: "fewer clicks, higher score",
    QIII: "fewer clicks, lower score",
    QIV: "more clicks, lower score",
  },
  signs: {
    "never-qi": "never high in both",
    "left-qi": "no longer high in both",
    "low-run": "three lower scores running",
    "many-absences": "many missed",
  },
  /** Why a cell has no quadrant. */
  statuses: {
    scored: "clicks unknown",
    unmarked: "not marked yet",
    unfinished: "not finished",
    absent: "absent",
    pending: "not sat yet",
    excused: "excused",
    "not enrolled": "not enrolled",
    unknown: "no data",
  },
};
