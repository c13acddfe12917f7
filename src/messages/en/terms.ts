/** The report's vocabulary. Plain data, since the page's script uses it too. */
export const terms = {
  student: "Student",
  quiz: "Quiz",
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
    "never-qi": "never QI",
    "left-qi": "left QI",
    "low-run": "run of QIII/QIV",
    "many-absences": "many absences",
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
