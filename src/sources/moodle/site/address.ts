import { usageError } from "../../../core/error.ts";

export interface CourseAddress {
  /** The site's root, which may be under a sub-path. It ends in a slash. */
  root: URL;
  courseId: number;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Reads a course page's address. Its messages never repeat the address, which might hold a password. */
export function courseAddress(text: string): CourseAddress {
  const example = "Copy it from the course's page: it looks like https://moodle.example.org/course/view.php?id=42.";
  const url = URL.canParse(text) ? new URL(text) : null;
  const [, rootPath] = /^(.*\/)course\/view\.php$/.exec(url?.pathname ?? "") ?? [];
  const id = url?.searchParams.get("id") ?? "";
  if (!url || !rootPath || !/^\d+$/.test(id))
    throw usageError(`That is not the address of a Moodle course. ${example}`);
  if (url.username || url.password)
    throw usageError("Leave the user name and password out of the address. classheat asks for them.");
  if (url.protocol !== "https:" && !(url.protocol === "http:" && LOOPBACK.test(url.hostname))) {
    throw usageError(
      "The address must start with https://, so that your password and your students' data travel encrypted.",
    );
  }
  return { root: new URL(url.origin + rootPath), courseId: Number(id) };
}
