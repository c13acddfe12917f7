import { usageError } from "../../../core/error.ts";

export interface CourseAddress {
  /** The site's root, which may be under a sub-path. It ends in a slash. */
  root: URL;
  courseId: number;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The pages that a browser is likely to be on when someone copies the site's address. */
const USUAL_PAGE = /\/((my|login|course)(\/(\w+\.php)?)?|index\.php)?$/;

/** The root at this path of the site. No message here repeats an address, which might hold a password. */
function rootOf(url: URL, path: string): URL {
  if (url.username || url.password)
    throw usageError("Leave the user name and password out of the address. classheat asks for them.");
  if (url.protocol !== "https:" && !(url.protocol === "http:" && LOOPBACK.test(url.hostname))) {
    throw usageError(
      "The address must start with https://, so that your password and your students' data travel encrypted.",
    );
  }
  return new URL(url.origin + path);
}

/** Reads a course page's address. */
export function courseAddress(text: string): CourseAddress {
  const url = URL.canParse(text) ? new URL(text) : null;
  const [, rootPath] = /^(.*\/)course\/view\.php$/.exec(url?.pathname ?? "") ?? [];
  const id = url?.searchParams.get("id") ?? "";
  if (!url || !rootPath || !/^\d+$/.test(id))
    throw usageError(
      "That is not the address of a Moodle course. Copy it from the course's page: it looks like https://moodle.example.org/course/view.php?id=42. For all your courses on a site, add --all.",
    );
  return { root: rootOf(url, rootPath), courseId: Number(id) };
}

/** A site's root, from the address of its front page, login page, dashboard or any course. */
export function siteAddress(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  const path = url?.pathname.replace(USUAL_PAGE, "") ?? "";
  if (!url || path.endsWith(".php"))
    throw usageError(
      "That is not the address of a Moodle site. Copy it from the site's front page: it looks like https://moodle.example.org.",
    );
  return rootOf(url, `${path}/`);
}
