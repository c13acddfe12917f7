import type { Notice } from "../../core/notices.ts";
import type { Cohesion } from "./groups.ts";
import type { Linkage, Merge } from "./linkage.ts";
import type { Source } from "./ties.ts";

export type { Linkage, Merge };
export type Role = "broker" | "active" | "passive" | "isolated";

export interface NetworkNode {
  key: string;
  name: string;
  staff: boolean;
  role: Role;
  /** How many people they received from, and gave to. */
  inDegree: number;
  outDegree: number;
  inStrength: number;
  outStrength: number;
  betweenness: number;
  /** Who deal mostly with each other: from 1, the largest first. Null for someone isolated. */
  group: number | null;
  /** From 1, the largest first. Null for someone isolated, or where clustering was skipped. */
  clusters: Record<Linkage | "forest", number | null>;
}

/** A pair's score under each predictor. Without times there is only `pa`, and `best` equals it. */
export interface LikelyTie {
  source: string;
  target: string;
  pa: number;
  tpa: number | null;
  best: number;
}

/** What a network was drawn from, and what narrowed it. */
export interface Scope {
  input: "log" | "forum export" | "edge list";
  only: Source | null;
  withStaff: boolean;
  /** The first and last moments that count, where the settings give them. */
  from: string | null;
  asOf: string | null;
  /** Rows in a wiki or forum that make no tie, since the log has no Description column. */
  undescribedRows: number;
}

export interface Network {
  schemaVersion: 1;
  name: string;
  scope: Scope;
  /** Ordered pairs with a tie. */
  arcs: number;
  /** Ordered pairs with no path between them. Null where the matrices were skipped. */
  unreachablePairs: number | null;
  nodes: NetworkNode[];
  /** How well the groups hold together. Null if there is no tie. */
  cohesion: Cohesion | null;
  /** `source` and `target` are keys, here and below. */
  spanningForest: { source: string; target: string; distance: number }[];
  /** `leaves` are the keys of everyone with a tie, in the numbering that the merges use. */
  dendrograms: ({ leaves: string[] } & Record<Linkage, Merge[]>) | null;
  likelyTies: LikelyTie[];
  /** For each isolated student, a few recently active classmates. */
  introductions: { student: string; classmates: string[] }[];
  warnings: Notice[];
}

/** What the files beside result.json need as well. Nodes are numbered as in `nodes`. */
export interface NetworkDetail {
  arcs: { from: number; to: number; weight: number }[];
  /** Row is from, column is to, and -1 is unreachable. */
  geodesics: Int32Array[] | null;
}

export interface Evaluation {
  schemaVersion: 1;
  auc: { pa: number; tpa: number; best: number };
  /** The default predictor's half-life, as a share of the training period. */
  halfLife: number;
  trainingRows: number;
  /** People active in the test period, the new ties among them, and the pairs that stayed apart. */
  nodes: number;
  positives: number;
  negatives: number;
  warnings: Notice[];
}
