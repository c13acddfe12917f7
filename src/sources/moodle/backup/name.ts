/** A browser may add the extension of what it finds inside. */
export const isNamedAsBackup = (name: string): boolean => /\.mbz( ?\(\d+\))?(\.(tar\.)?gz|\.zip)?$/i.test(name);

/** The id in Moodle's name for a course's backup, as in backup-moodle2-course-2-env101-20261115-2100-nu.mbz. */
export const courseIdIn = (name: string): number | undefined =>
  Number(/-moodle2-course-(\d+)-/.exec(name)?.[1]) || undefined;
