import type { ReasonCode } from "../analysis/result.ts";

// No placeholder stands for a reason's sentence or the teacher's note: the one has the class's figures in it, and
// the other may say anything of anyone.

/** The placeholders that every part can use. */
export const EVERYWHERE = ["first_name", "name", "course"] as const;
export type Placeholder = (typeof EVERYWHERE)[number] | "missing" | "work" | "last_seen" | "contacted";

const FOR_REASONS: Record<ReasonCode, Placeholder[]> = {
  "never-seen": ["missing"],
  silent: ["missing", "last_seen"],
  "not-handed-in": ["missing", "work"],
  "draft-only": ["missing", "work"],
  absent: ["missing"],
  "missed-quizzes": ["missing", "work"],
  "low-scores": ["missing"],
  "reading-low-scores": ["missing"],
  "falling-scores": ["missing"],
  "qiii-run": ["missing"],
  "below-pass": ["missing", "work"],
  "often-late": ["missing", "work"],
  "rarely-in": ["missing"],
};

const PARTS = {
  subject: [],
  greeting: [],
  signature: [],
  ...FOR_REASONS,
  "follow-up": ["missing", "contacted"],
  "after-term": ["missing"],
  "after-term-follow-up": ["missing", "contacted"],
  "missing-assignments": ["work"],
  "missing-drafts": ["work"],
  "missing-quizzes": ["work"],
} satisfies Record<string, Placeholder[]>;

/** A part of a draft, which is also its heading in the teacher's file. */
export type DraftPart = keyof typeof PARTS;
export type DraftTemplates = Record<DraftPart, string>;
export const DRAFT_PARTS = Object.keys(PARTS) as DraftPart[];

/** The placeholders that a part can use besides those of `EVERYWHERE`. */
export const placeholdersOf = (part: DraftPart): Placeholder[] => PARTS[part];
