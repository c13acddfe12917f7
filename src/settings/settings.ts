import type { DateOrder, Span, Time } from "../core/time.ts";

/** What the settings say of one assessment. */
export interface QuizSettings {
  /** Start of its click window. */
  from?: Time;
  /** When it ended. Also dates a paper quiz. */
  end?: Time;
  maximum?: number;
  selfPaced?: boolean;
}

/** A weekly class meeting. Times are seconds after midnight, and `to` is excluded. */
export interface Slot {
  /** 0 for Monday. */
  weekday: number;
  from: number;
  to: number;
}

/** Flags laid over `classheat.yaml`. Whatever is absent is inferred. People are given by name, email or Moodle id. */
export interface Settings {
  course?: string;
  asOf?: Time;
  from?: Time;
  dateOrder?: DateOrder;
  timezone?: string;
  materials?: string[];
  assessments?: string[];
  final?: string;
  centre?: "mean" | "median";
  /** The p-value below which a student is an outlier. */
  alpha?: number;
  top?: number;
  term?: Partial<Span>;
  breaks?: Span[];
  timetable?: Slot[];
  staff?: string[];
  students?: string[];
  exclude?: string[];
  studentRole?: number;
  /** A person in the score files, to their name or Moodle id in the log. */
  links?: Record<string, string>;
  quizzes?: Record<string, QuizSettings>;
  /** Names of files to leave unread. */
  ignore?: string[];
  anonymise?: boolean;
  csv?: "comma" | "semicolon";
  /** Keep students who were unenrolled and so have vanished from the score files. A backtest needs them. */
  withLeavers?: boolean;
  /** The names of files that the command reads for a purpose of its own. */
  unread?: string[];
}
