import { cleanText } from "../../../read/cells.ts";
import type { Origin } from "../../courses.ts";
import type { InputFile } from "../../files.ts";
import { type PersonRef, personOf, typedPerson } from "../../people.ts";
import { parseFileName } from "../file-name.ts";
import { activitiesIn } from "./activities.ts";
import { eachEntry } from "./archive.ts";
import type { Backup } from "./kind.ts";
import { COURSE, fieldsOf, MANIFEST, type Parts, positive, rowsOf, unixTime, wantedOf } from "./parts.ts";
import { damaged, notABackup } from "./refusals.ts";
import { XmlReader } from "./xml.ts";

/** An anonymised backup keeps each user's id, and makes up the rest. */
const ANONYMISED = /^anon\d+$/;

function peopleIn(parts: Parts): Map<string | undefined, PersonRef> {
  const columns = { id: 0, firstName: 1, lastName: 2, email: 3, idNumber: 4 };
  return new Map(
    rowsOf(parts, "users.xml", "user").flatMap(({ fields }) => {
      const { id = "", username = "", firstname = "", lastname = "", email = "", idnumber = "" } = fields;
      const person = !ANONYMISED.test(username) && personOf([id, firstname, lastname, email, idnumber], columns);
      return person ? [[id, person] as const] : [];
    }),
  );
}

/** Whether a part that the manifest promises is missing. */
function lacksParts(parts: Parts): boolean {
  return rowsOf(parts, MANIFEST, "activity")
    .flatMap(({ fields: { directory, modulename } }) => [`${directory}/module.xml`, `${directory}/${modulename}.xml`])
    .some((path) => wantedOf(path) && !parts.has(path));
}

function backupOf(name: string, parts: Parts): Backup {
  if (!parts.has(MANIFEST)) throw parts.size ? damaged(name) : notABackup(name);
  const about = fieldsOf(parts, MANIFEST, "information");
  if (!about.original_course_id || lacksParts(parts)) throw damaged(name);
  const people = peopleIn(parts);
  return {
    file: name,
    madeAt: unixTime(about.backup_date) ?? null,
    unix: true,
    // The manifest has the name that Moodle gave the file, whatever it has been called since.
    madeAtLocally: parseFileName(about.name ?? name).stamp ?? undefined,
    courseId: positive(about.original_course_id),
    shortName: cleanText(about.original_course_shortname),
    activities: activitiesIn(parts, (id) => people.get(id) ?? typedPerson(id)),
    people: [...people.values()],
    whole: parts.has(COURSE),
  };
}

/** What is known of another course's backup where reading stops: whose it is, and its assignments and quizzes. */
function glimpseOf(name: string, origin: Origin, parts: Parts): Backup {
  const activities = [...parts.values()].flatMap((rows) =>
    ["assign", "quiz"].flatMap((type) =>
      (rows[type] ?? []).map(({ fields }) => ({ moduleId: null, type, name: cleanText(fields.name) })),
    ),
  );
  return { file: name, madeAt: null, unix: true, ...origin, activities, people: [], whole: false };
}

/** Streams a backup, keeping only what is needed. The course is named before its files, so another's is left early. */
export async function readBackup(file: InputFile, isOthers: (origin: Origin) => boolean): Promise<Backup> {
  const parts: Parts = new Map();
  const reader = new XmlReader(file.name);
  const origin = (): Origin => {
    const { id, shortname } = fieldsOf(parts, COURSE, "course");
    return { courseId: positive(id), shortName: cleanText(shortname) };
  };
  await eachEntry(file, async ({ path, bytes }) => {
    const wanted = wantedOf(path);
    if (wanted) parts.set(path, await reader.read(bytes, wanted));
    return path === COURSE && isOthers(origin()) ? "stop" : "next";
  });
  return isOthers(origin()) ? glimpseOf(file.name, origin(), parts) : backupOf(file.name, parts);
}
