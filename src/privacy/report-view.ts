import type { Explanation } from "../analysis/contacts/explanation.ts";
import type { QuestionResult } from "../analysis/questions.ts";
import type {
  Assignment,
  Cell,
  DueSoon,
  Listed,
  Material,
  OpenQuiz,
  QuizColumn,
  Reading,
  ReportData,
  StudentResult,
  WorkCell,
} from "../analysis/result.ts";
import { pick } from "../core/collections.ts";
import type { FileAccount } from "../sources/kind.ts";
import type { Lens } from "./lens.ts";
import { figuresThrough, findingsThrough, identityThrough, rosterThrough } from "./lens.ts";

// Every field of a view is named here, and no object that could name anyone is copied whole. So a field that is
// added to a report fails the type check until someone decides what each audience may see of it.

const codedThrough = <T extends { code: string; figures: object }>({ code, figures }: T, lens: Lens): T =>
  ({ code, figures: figuresThrough(figures, lens) }) as T;

function explanationThrough(explanation: Explanation, lens: Lens): Explanation {
  return {
    ...pick(explanation, "verdict", "ranking"),
    setAside: explanation.setAside.map((reason) => codedThrough(reason, lens)),
    allowances: explanation.allowances.map((allowance) => codedThrough(allowance, lens)),
    facts: explanation.facts.map((fact) => ({
      ...pick(fact, "code", "time", "source"),
      title: fact.title && lens.title(fact.title),
    })),
  };
}

function studentThrough(student: StudentResult, lens: Lens): StudentResult {
  const { note } = student;
  return {
    ...identityThrough(student, lens),
    groups: student.groups.flatMap((group) => lens.group(group) ?? []),
    ...pick(student, "active", "linked", "risk", "lastSeen", "clicks", "activeDays", "studyTime", "meanPercent"),
    ...pick(student, "quadrants", "absences", "signs", "weeklyClicks", "participation", "attendance", "classes"),
    explanation: explanationThrough(student.explanation, lens),
    // The words of a note are the teacher's own.
    note: note && { ...pick(note, "date", "excusedFrom", "excusedUntil", "cameBack", "tooRecent"), text: "" },
  };
}

const byStudent = ({ student }: { student: string }): string => student;

const keysThrough = (keys: string[], lens: Lens): string[] => rosterThrough(keys, String, lens).map(lens.key);

function columnThrough(column: QuizColumn, lens: Lens): QuizColumn {
  const cellThrough = (cell: Cell): Cell => ({
    student: lens.key(cell.student),
    ...pick(
      cell,
      "status",
      "clicks",
      "score",
      "clicksDeviation",
      "scoreDeviation",
      "quadrant",
      "nearBoundary",
      "t2",
      "p",
    ),
  });
  return {
    name: column.kind === "term" ? column.name : lens.title(column.name),
    ...pick(column, "kind", "windowStart", "windowEnd", "selfPaced", "maximumInferred", "maximum", "placed"),
    ...pick(column, "clicks", "score", "correlation", "quadrants", "gaps"),
    cells: rosterThrough(column.cells, byStudent, lens).map(cellThrough),
  };
}

function openQuizThrough(quiz: OpenQuiz, lens: Lens): OpenQuiz {
  return {
    name: lens.title(quiz.name),
    ...pick(quiz, "finished", "current"),
    inProgress: keysThrough(quiz.inProgress, lens),
    notStarted: keysThrough(quiz.notStarted, lens),
    scores: rosterThrough(quiz.scores, byStudent, lens).map(({ student, score }) => ({
      student: lens.key(student),
      score,
    })),
  };
}

function questionThrough(question: QuestionResult, lens: Lens): QuestionResult {
  return {
    quiz: lens.title(question.quiz),
    number: question.number,
    label: lens.title(question.label),
    name: question.name && lens.title(question.name),
    ...pick(question, "random", "attempt", "facility", "discrimination", "counts", "tooFew"),
    ...pick(question, "mostWrong", "strongDidWorse"),
    missedBy: keysThrough(question.missedBy, lens),
  };
}

function assignmentThrough(assignment: Assignment, lens: Lens): Assignment {
  const cellThrough = (cell: WorkCell): WorkCell => ({
    student: lens.key(cell.student),
    ...pick(cell, "state", "done", "due", "moreTime", "handedIn", "begun", "score"),
  });
  return {
    name: lens.title(assignment.name),
    ...pick(assignment, "due", "dueSource", "team", "maximum"),
    cells: rosterThrough(assignment.cells, byStudent, lens).map(cellThrough),
  };
}

function dueSoonThrough(one: DueSoon, lens: Lens): DueSoon[] {
  const [notStarted, begun] = [keysThrough(one.notStarted, lens), keysThrough(one.begun, lens)];
  const shown = { name: lens.title(one.name), ...pick(one, "assignment", "due"), notStarted, begun };
  return notStarted.length || begun.length ? [shown] : [];
}

function listingThrough({ student, reasons, change, stage }: Listed, lens: Lens): Listed {
  return { student: lens.key(student), reasons: reasons.map((reason) => codedThrough(reason, lens)), change, stage };
}

function materialThrough(material: Material, lens: Lens): Material {
  return {
    name: lens.title(material.name),
    ...pick(material, "type", "moduleId", "clicks", "reach", "skipped"),
    quiz: material.quiz && lens.title(material.quiz),
    ...pick(material, "reachBeforeQuiz", "openedMean", "notOpenedMean"),
  };
}

function fileThrough(file: FileAccount, lens: Lens): FileAccount {
  return {
    name: lens.title(file.name),
    ...pick(file, "kind", "rows", "people", "first", "last", "materialViews", "unreadableRows", "unreadableLines"),
    items: file.items?.map(({ name }) => ({ name: lens.title(name), scores: [] })),
  };
}

export function readingThrough({ files, skipped, tally, facts, inferences }: Reading, lens: Lens): Reading {
  if (!lens.showsFiles) return { files: [], skipped: [], tally: null, facts: [], inferences: [] };
  return {
    files: files.map((file) => fileThrough(file, lens)),
    // A stray file may be named after anyone, in or out of the course.
    skipped: skipped.map(({ code }, index) => ({ name: `file ${index + 1}`, code })),
    tally,
    facts: facts.map((one) => ({ name: lens.title(one.name), ...pick(one, "facts", "ownDeadlines", "moreTime") })),
    inferences: findingsThrough(inferences, lens),
  };
}

/** A finished report as one audience may see it. It changes no figure, and nobody's place on the list. */
export function reportThrough(report: ReportData, lens: Lens): ReportData {
  const { course } = report;
  const isShown = ({ student }: { student: string }): boolean => lens.shows(student);
  const listed = [...report.contacts, ...report.moreContacts].filter(isShown).map((one) => listingThrough(one, lens));
  return {
    schemaVersion: report.schemaVersion,
    course: {
      name: lens.title(course.name),
      ...pick(course, "asOf", "logFrom", "logTo", "centre", "alpha", "top", "materials", "anonymised"),
    },
    contacts: listed.slice(0, course.top),
    moreContacts: listed.slice(course.top),
    recovered: keysThrough(report.recovered, lens),
    excused: keysThrough(report.excused, lens),
    relieved: report.relieved.filter(isShown).map(({ student, by }) => ({ student: lens.key(student), by })),
    limits: report.limits,
    students: rosterThrough(report.students, ({ key }) => key, lens).map((student) => studentThrough(student, lens)),
    heatMapOrder: report.heatMapOrder.filter(lens.shows).map(lens.key),
    quizzes: report.quizzes.map((column) => columnThrough(column, lens)),
    term: report.term && columnThrough(report.term, lens),
    openQuizzes: report.openQuizzes.map((quiz) => openQuizThrough(quiz, lens)),
    questions: report.questions.map((question) => questionThrough(question, lens)),
    coursework: report.coursework.map((assignment) => assignmentThrough(assignment, lens)),
    dueSoon: report.dueSoon.flatMap((one) => dueSoonThrough(one, lens)),
    outliers: report.outliers
      .filter(isShown)
      .map((one) => ({ student: lens.key(one.student), ...pick(one, "unusual", "neverQiAndLow") })),
    materials: report.materials.map((material) => materialThrough(material, lens)),
    activity: pick(
      report.activity,
      "weeks",
      "medianClicks",
      "studentsSeen",
      "thresholds",
      "days",
      "byHour",
      "timetable",
      "otherViews",
    ),
    account: readingThrough(report.account, lens),
    warnings: findingsThrough(report.warnings, lens),
  };
}
