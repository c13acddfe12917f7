import { ClassheatError } from "../core/error.ts";
import type { Notices } from "../core/notices.ts";
import { fold, listed } from "../core/text.ts";
import type { Log } from "../sources/moodle/log/events.ts";
import { Kind, MATERIAL_TYPES } from "../sources/moodle/log/events.ts";
import { moduleType, typeLabel } from "../sources/moodle/vocabulary.ts";

/** Activities that hold a course's teaching where it is not in files and pages: H5P, external tools and video. */
const TEACHING = /^(h5p\w*|hvp|lti|\w*video\w*|kalvidres|panopto\w*|opencast|mediasite)$/;

/** The kinds of teaching activity in a log, if together they are opened more than the usual materials. */
function taughtIn({ events, modules }: Log): string[] {
  const teaching = [...new Set(modules.flatMap(({ type }) => (type && TEACHING.test(type) ? [type] : [])))];
  if (!teaching.length) return [];
  const weights = modules.map(
    ({ type }) => Number(teaching.includes(type ?? "")) - Number(MATERIAL_TYPES.includes(type ?? "")),
  );
  let lead = 0;
  for (let row = 0; row < events.kind.length; row++)
    if (events.kind[row] === Kind.moduleViewed) lead += weights[events.module[row] ?? -1] ?? 0;
  return lead > 0 ? teaching : [];
}

/** The activity types whose views are clicks. "default" stands for the usual ones, and "all" for every type. */
export function chooseMaterials(log: Log, typed: string[] | undefined, notices: Notices): string[] {
  if (!typed) {
    const teaching = taughtIn(log);
    if (teaching.length) notices.infer("materials/taught-in", { titles: [...new Set(teaching.map(typeLabel))] });
    return [...MATERIAL_TYPES, ...teaching];
  }
  const present = [...new Set(log.modules.flatMap(({ type }) => type ?? []))];
  const types = typed
    .flatMap((words) => words.split(","))
    .flatMap((word) => {
      if (fold(word) === "default") return MATERIAL_TYPES;
      if (fold(word) === "all") return present;
      const forms = [fold(word), fold(word).replace(/s$/, "")];
      const found = [...present, ...MATERIAL_TYPES].filter((type) =>
        forms.some((form) => [fold(type), fold(typeLabel(type))].includes(form) || moduleType(form) === type),
      );
      if (found.length || moduleType(word)) return found;
      throw new ClassheatError(
        `--materials: the log has no activity type "${word}". It has ${listed(present.sort(), 30)}.`,
      );
    });
  return [...new Set(types)];
}
