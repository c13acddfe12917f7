import type { Finding } from "../core/notices.ts";
import { codeOf, Notices } from "../core/notices.ts";
import type { Course } from "../course/course.ts";
import { type Recipient, recipientsOf } from "../course/people/recipients.ts";
import type { CourseSettings } from "../settings/options.ts";
import { settle } from "../settings/settings.ts";

const STALE_CODES = ["stale-log", "shrunken-log"];

/** Whether a report's warnings say that its list may not be this week's. */
export const isStale = (warnings: readonly Finding[]): boolean =>
  warnings.some((one) => STALE_CODES.includes(codeOf(one)) || one.id === "no-digest/stale");

/** Who gets this run's digests, and the warnings about who does not. `defaults` are a batch's settings. */
export function mailingOf(
  course: Course,
  stale: boolean,
  defaults: CourseSettings = {},
): { recipients: Recipient[]; warnings: Finding[] } {
  const { digestsFrom, anonymise } = course.settings;
  if (!digestsFrom) return { recipients: [], warnings: [] };
  if (anonymise) return { recipients: [], warnings: [{ id: "no-digest/anonymised", figures: {} }] };
  if (stale) return { recipients: [], warnings: [{ id: "no-digest/stale", figures: {} }] };
  const notices = new Notices();
  const recipients = recipientsOf(course, Object.keys(settle(defaults).recipients ?? {}), notices);
  return { recipients, warnings: notices.warnings };
}
