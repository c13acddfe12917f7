import { Kind, type StaffSign } from "./events.ts";

/** What one kind of event means, and how each form of the log spells it. */
export interface Meaning {
  kind: Kind;
  /** Its key in the vocabulary's `events`. */
  key?: string;
  /** The start of its Description after the actor's id. A first group captures the activity type. */
  phrase?: RegExp;
  /** The end of its class name in the database. */
  eventClass?: RegExp;
  /** The activity type, where the event belongs to one. */
  type?: string;
  /** It is filed under the person affected. */
  aboutSubject?: boolean;
  /** Where its Description gives the object's id, if that is not the first id after the phrase. */
  object?: RegExp;
  /** What it says of its actor. For an event about a subject, only when that is someone else. */
  sign?: StaffSign;
}

const GROUP = /group with id '(\d+)'/i;

/** Gives every meaning the same fields in the same order, which makes them quicker to read for each row. */
function uniform({ kind, key, phrase, eventClass, type, aboutSubject, object, sign }: Meaning): Meaning {
  return { kind, key, phrase, eventClass, type, aboutSubject, object, sign };
}

export const OTHER = uniform({ kind: Kind.other });

const KNOWN: Meaning[] = [
  {
    kind: Kind.moduleViewed,
    key: "moduleViewed",
    phrase: /^viewed the '(\w+)' activity/,
    eventClass: /\\course_module_viewed$/,
  },
  {
    kind: Kind.chapterViewed,
    key: "chapterViewed",
    phrase: /^viewed the chapter/,
    eventClass: /book\\event\\chapter_viewed$/,
    type: "book",
  },
  {
    kind: Kind.lessonPageViewed,
    key: "lessonPageViewed",
    phrase: /^has viewed the (?:content page|[\w/ ]+ question) with id/,
    eventClass: /lesson\\event\\(content_page|question)_viewed$/,
    type: "lesson",
  },
  { kind: Kind.courseViewed, key: "courseViewed", phrase: /^viewed the course with/, eventClass: /\\course_viewed$/ },
  {
    kind: Kind.attemptStarted,
    key: "attemptStarted",
    phrase: /^has started the attempt/,
    eventClass: /quiz\\event\\attempt_started$/,
    type: "quiz",
  },
  {
    kind: Kind.attemptStarted,
    key: "workUploaded",
    phrase: /^has (?:uploaded a file to the|saved an online text) submission/,
    eventClass: /assignsubmission_\w+\\event\\assessable_uploaded$/,
    type: "assign",
  },
  {
    kind: Kind.attemptSubmitted,
    key: "attemptSubmitted",
    phrase: /^has submitted the attempt/,
    eventClass: /quiz\\event\\attempt_submitted$/,
    type: "quiz",
  },
  {
    kind: Kind.attemptAbandoned,
    key: "attemptAbandoned",
    phrase: /^has had their attempt/,
    eventClass: /quiz\\event\\attempt_abandoned$/,
    type: "quiz",
  },
  {
    kind: Kind.workSubmitted,
    key: "workSubmitted",
    phrase: /^has submitted the submission/,
    eventClass: /assign\\event\\assessable_submitted$/,
    type: "assign",
  },
  {
    kind: Kind.statusViewed,
    phrase: /^has viewed the submission status page/,
    eventClass: /assign\\event\\submission_status_viewed$/,
  },
  {
    kind: Kind.workRemoved,
    phrase: /^removed the submission with id/,
    eventClass: /assign\\event\\submission_removed$/,
    type: "assign",
  },
  {
    kind: Kind.workReverted,
    phrase: /^has updated the status of the submission/,
    eventClass: /assign\\event\\submission_status_updated$/,
    type: "assign",
  },
  // With no Description there is no submission id, so these are known by the person affected.
  { kind: Kind.workRemoved, key: "workRemoved", type: "assign", aboutSubject: true },
  { kind: Kind.workReverted, key: "workReverted", type: "assign", aboutSubject: true },
  {
    kind: Kind.workMarked,
    key: "workMarked",
    phrase: /^has graded the submission/,
    eventClass: /\\submission_graded$/,
    type: "assign",
    aboutSubject: true,
    sign: "likely",
  },
  {
    kind: Kind.moreTime,
    key: "moreTime",
    phrase: /^(?:has granted an extension|(?:created|updated) the override with id)/,
    eventClass: /(assign|quiz)\\event\\(extension_granted|(user|group)_override_(created|updated))$/,
    object: GROUP,
    aboutSubject: true,
    sign: "likely",
  },
  {
    kind: Kind.moreTimeEnded,
    phrase: /^deleted the override with id/,
    eventClass: /(assign|quiz)\\event\\(user|group)_override_deleted$/,
    object: GROUP,
    aboutSubject: true,
    sign: "likely",
  },
  {
    kind: Kind.groupJoined,
    phrase: /^added the user with id/,
    eventClass: /\\group_member_added$/,
    object: GROUP,
    aboutSubject: true,
  },
  {
    kind: Kind.groupLeft,
    phrase: /^removed the user with id/,
    eventClass: /\\group_member_removed$/,
    object: GROUP,
    aboutSubject: true,
  },
  {
    kind: Kind.enrolled,
    key: "enrolled",
    phrase: /^enrolled the user/,
    eventClass: /\\user_enrolment_created$/,
    aboutSubject: true,
    sign: "likely",
  },
  {
    kind: Kind.unenrolled,
    key: "unenrolled",
    phrase: /^unenrolled the user/,
    eventClass: /\\user_enrolment_deleted$/,
    aboutSubject: true,
    sign: "likely",
  },
  {
    kind: Kind.enrolmentUpdated,
    key: "enrolmentUpdated",
    phrase: /^updated the enrolment/,
    eventClass: /\\user_enrolment_updated$/,
    aboutSubject: true,
    sign: "likely",
  },
  {
    kind: Kind.roleAssigned,
    phrase: /^assigned the role/,
    eventClass: /\\role_assigned$/,
    aboutSubject: true,
    sign: "likely",
  },
  {
    kind: Kind.loggedInAs,
    key: "loggedInAs",
    phrase: /^has logged in as/,
    eventClass: /\\user_loggedinas$/,
    aboutSubject: true,
    sign: "likely",
  },
  {
    kind: Kind.moduleCreated,
    key: "moduleCreated",
    phrase: /^created the '(\w+)' activity/,
    eventClass: /\\course_module_created$/,
    sign: "sure",
  },
  {
    kind: Kind.moduleUpdated,
    phrase: /^updated the '(\w+)' activity/,
    eventClass: /\\course_module_updated$/,
    sign: "sure",
  },
  {
    kind: Kind.maximumChanged,
    phrase: /^updated the maximum grade for the quiz/,
    eventClass: /quiz\\event\\quiz_grade_updated$/,
    sign: "likely",
  },
  {
    kind: Kind.regraded,
    phrase: /^(?:(?:has )?regraded|manually graded)/,
    eventClass: /quiz\\event\\(attempt_regraded|question_manually_graded)$/,
    sign: "likely",
  },
  {
    kind: Kind.attemptDeleted,
    phrase: /^deleted the attempt with id/,
    eventClass: /quiz\\event\\attempt_deleted$/,
  },
  {
    kind: Kind.graded,
    phrase: /^updated the grade with id/,
    eventClass: /\\user_graded$/,
    object: /for the user with id '(\d+)'/,
  },
  {
    kind: Kind.moduleDeleted,
    phrase: /^deleted the '(\w+)' activity/,
    eventClass: /\\course_module_deleted$/,
    sign: "likely",
  },
  { kind: Kind.courseCompleted, phrase: /^completed the course with id/, eventClass: /\\course_completed$/ },
  { kind: Kind.gradesExported, phrase: /^exported grades/, eventClass: /\\grade_exported$/, sign: "likely" },
  {
    kind: Kind.wikiPageWritten,
    phrase: /^(?:created|updated) the page with id/,
    eventClass: /wiki\\event\\page_(created|updated)$/,
    type: "wiki",
  },
  {
    kind: Kind.wikiPageViewed,
    phrase: /^viewed the page with id/,
    eventClass: /wiki\\event\\page_viewed$/,
    type: "wiki",
  },
  {
    kind: Kind.forumPosted,
    phrase: /^has created the (?:discussion|post) with id/,
    object: /discussion with id '(\d+)'/i,
    eventClass: /forum\\event\\(discussion|post)_created$/,
    type: "forum",
  },
  {
    kind: Kind.discussionViewed,
    phrase: /^has viewed the discussion/,
    eventClass: /forum\\event\\discussion_viewed$/,
    type: "forum",
  },
  {
    kind: Kind.other,
    key: "staffWork",
    phrase: /^(?:updated section number|viewed the (?:grading table|grading form|log report))/,
    eventClass: /\\(course_section_updated|grading_(table|form)_viewed)$|report_log\\event\\report_viewed$/,
    sign: "sure",
  },
  {
    kind: Kind.other,
    key: "likelyStaffWork",
    phrase:
      /^(?:viewed the report '\w+' for the quiz|created a backup|restored |(?:created|updated) the course with|created section)/,
    eventClass:
      /quiz\\event\\(report_viewed|attempt_preview_started)$|\\course_(backup_created|restored|created|updated|section_created)$/,
    sign: "likely",
  },
];

export const MEANINGS: readonly Meaning[] = KNOWN.map(uniform);

/** A teacher's preview, whose Description starts like that of an abandoned attempt. */
export const PREVIEW = MEANINGS.find(({ key }) => key === "likelyStaffWork")!;
