import type { Assignment, WorkCell } from "./result.ts";

type Due = Pick<WorkCell, "due">;

/** Whether a student's deadline is known, and is not the class's. */
export const hasOwnDeadline = ({ due }: Due, assignment: Assignment): boolean => due !== null && due !== assignment.due;

/** Whether a student's deadline is the class's, which no file states. */
export const hasInferredDeadline = ({ due }: Due, assignment: Assignment): boolean =>
  due !== null && due === assignment.due && assignment.dueSource === "inferred";
