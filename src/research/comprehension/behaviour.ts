/** One video frame, as OpenFace saw it. Angles are in radians. */
export interface Frame {
  /** Seconds into the recording. */
  time: number;
  /** Tracking succeeded with enough confidence, on one face. */
  good: boolean;
  head: { turn: number; nod: number; tilt: number };
  gaze: { across: number; down: number };
  /** Whether each of `ACTION_UNITS` is present. */
  actions: boolean[];
}

/** The facial action units whose presence OpenFace reports. The last is a blink. */
export const ACTION_UNITS = [
  "01",
  "02",
  "04",
  "05",
  "06",
  "07",
  "09",
  "10",
  "12",
  "14",
  "15",
  "17",
  "20",
  "23",
  "25",
  "26",
  "28",
  "45",
];

/** A stretch of a recording during which a learner worked on one question. */
export interface Answer {
  learner: string;
  recording: string;
  from: number;
  to: number;
  right: boolean;
}

export interface Sample {
  learner: string;
  recording: string;
  second: number | null;
  /** Null where it is not known. */
  label: boolean | null;
  fold: string | null;
  values: number[];
}

export interface Samples {
  features: string[];
  rows: Sample[];
}
