import { pick } from "../../core/collections.ts";
import type { Lens } from "../../privacy/lens.ts";
import { figuresThrough, rosterThrough } from "../../privacy/lens.ts";
import type { Styles, TeacherStyle } from "./result.ts";

/** Finished styles, with each teacher under a pseudonym. So is each title, as a series does not say whom one could name. */
export function stylesThrough(styles: Omit<Styles, "warnings">, lens: Lens): Omit<Styles, "warnings"> {
  const teacherThrough = (style: TeacherStyle): TeacherStyle => ({
    teacher: lens.name(style.teacher, style.teacher, "Teacher"),
    ...pick(style, "series", "auc", "shapelets"),
    examples: style.examples.map((one) => ({
      meeting: figuresThrough(one.meeting, lens),
      ...pick(one, "offset", "values", "matches"),
    })),
  });
  return {
    ...pick(styles, "schemaVersion", "auc", "seed"),
    materials: styles.materials.map((one) => ({
      material: one.material && lens.name(`material ${one.material}`, one.material, "Material"),
      ...pick(one, "heldOut", "folds"),
      teachers: rosterThrough(one.teachers, ({ teacher }) => teacher, lens).map(teacherThrough),
    })),
  };
}
