import type { Notice } from "../../core/notices.ts";

export interface StudentPace {
  key: string;
  name: string;
  /** Their page less the teacher's at each step. Null until they open the material. */
  series: (number | null)[];
  /** Shares of the steps from then on. */
  behind: number;
  following: number;
  ahead: number;
  meanDifference: number;
  /** Behind for more than half of the time. */
  stayedBehind: boolean;
}

/** One showing of a page. A page that the teacher comes back to has several. */
export interface PageShown {
  page: number;
  /** When the teacher turned to it, and for how long they stayed. */
  from: string;
  seconds: number;
}

export interface PagePace extends PageShown {
  /** Mean shares of the class while it was shown. */
  following: number;
  behind: number;
  /** Under half were following, and at least a third were behind. */
  lost: boolean;
}

export interface MeetingPace {
  material: string;
  teacher: string;
  teacherKey: string;
  from: string;
  to: string;
  /** For Moodle, the ids of the material's pages in order. */
  order: number[] | null;
  /** The page being taught at each step, which a look ahead does not change. */
  teacherPages: number[];
  /** At each step, the shares of those who had opened the material. */
  following: number[];
  behind: number[];
  pages: PagePace[];
  /** Later pages that the teacher opened without the class, before turning back. */
  looksAhead: PageShown[];
  /** The longest behind first. */
  students: StudentPace[];
}

export interface Pace {
  schemaVersion: 1;
  name: string;
  stepSeconds: number;
  meetings: MeetingPace[];
  inferences: Notice[];
  warnings: Notice[];
}
