import { pick } from "../../core/collections.ts";
import type { Lens } from "../../privacy/lens.ts";
import { rosterThrough } from "../../privacy/lens.ts";
import type { Styles, TeacherStyle } from "./result.ts";

/** Finished styles, with each teacher under a pseudonym. */
export function stylesThrough(styles: Omit<Styles, "warnings">, lens: Lens): Omit<Styles, "warnings"> {
  const teacherThrough = (style: TeacherStyle): TeacherStyle => ({
    teacher: lens.name(style.teacher, style.teacher, "Teacher"),
    ...pick(style, "series", "auc", "shapelets", "examples"),
  });
  return {
    ...pick(styles, "schemaVersion", "auc", "seed"),
    materials: styles.materials.map((one) => ({
      material: lens.title(one.material),
      ...pick(one, "heldOut", "folds"),
      teachers: rosterThrough(one.teachers, ({ teacher }) => teacher, lens).map(teacherThrough),
    })),
  };
}
