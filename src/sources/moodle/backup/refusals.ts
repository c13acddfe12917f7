import { ClassheatError } from "../../../core/error.ts";
import { pastLimit } from "../../../core/limits.ts";

export const damaged = (name: string): ClassheatError =>
  new ClassheatError(`${name}: the backup is cut off or damaged. Download it again, or remove it.`);

export const oversized = (name: string, limit: number, unit: string): ClassheatError =>
  pastLimit(
    name,
    limit,
    unit,
    'Make the backup again with "Include files" and "Include enrolled users" unticked, or remove it.',
  );

export const zipped = (name: string): ClassheatError =>
  new ClassheatError(
    `${name}: this backup is a zip file, which cannot be read. Moodle makes those only where an administrator has set usezipbackups. Remove it, and use classheat pull or state the deadlines in classheat.yaml.`,
  );

export const notABackup = (name: string): ClassheatError =>
  new ClassheatError(
    `${name}: this is not a Moodle backup. Moodle may have shown an error or a login page: log in and download it again, or remove it.`,
  );
