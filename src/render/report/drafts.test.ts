import { en } from "../../messages/catalogue.ts";
import { draftFor } from "./drafts.ts";

const silent = { code: "silent", figures: {} };
const owed = (code, ...titles) => ({ code, figures: { titles } });

function draft({
  own = {},
  reasons = [silent],
  note = null,
  stage = "to-write",
  change = "continuing",
  isTermOver = false,
  course = "Seas",
}) {
  const view = {
    result: { course: { name: course } },
    drafting: { messages: en, isTermOver, own: { greeting: "", signature: "", ...own } },
    student: () => ({ name: "Ana {course}", firstName: null, lastSeen: "2026-10-05T09:00:00", note }),
  };
  const { subject, body } = draftFor(view as never, { student: "ana", reasons, stage, change } as never);
  return { subject, body: body.trimEnd() };
}

const MOMENTS = {
  silent: "1st",
  "follow-up": "2nd {contacted}",
  "after-term": "End",
  "after-term-follow-up": "2nd end",
};
const [away, back] = [null, "2026-10-22T10:00:00"].map((cameBack) => ({ date: "2026-10-20", cameBack }));

test.each([
  [{}, "1st"],
  [{ note: { date: null } }, "1st"],
  [{ note: away, stage: "written" }, "2nd 20 Oct"],
  [{ note: away }, "2nd 20 Oct"],
  [{ note: back, stage: "back" }, "2nd 20 Oct"],
  [{ note: back }, "1st"],
  [{ note: away, change: "new" }, "1st"],
  [{ isTermOver: true }, "End"],
  [{ isTermOver: true, note: away }, "2nd end"],
])("the message for %j", (moment, body) => expect(draft({ own: MOMENTS, ...moment }).body).toBe(body));

test("missing work is named whichever reason comes first, and late work is not missing", () => {
  const own = {
    silent: "{last_seen}. {missing}",
    "missing-assignments": "No {work}.",
    "missing-drafts": "Send {work}.",
  };
  const reasons = [silent, owed("not-handed-in", "A", "B"), owed("draft-only", "C"), owed("often-late", "D")];
  expect(draft({ own, reasons }).body).toBe("5 Oct. No “A” and “B”. Send “C”.");
});

test.each([
  ["A. {missing} B.", "A. B."],
  ["A.\n\n{missing}\n\nB.", "A.\n\nB."],
  ["A.\n{missing}\n\nB.", "A.\n\nB."],
  ["A.\n{missing}\nB.", "A.\nB."],
  ["A.\n{missing} B.", "A.\nB."],
])("with nothing missing, %j leaves no gap", (text, body) => expect(draft({ own: { silent: text } }).body).toBe(body));

test("a value is never a placeholder or a second line of the subject", () => {
  expect(draft({ own: { silent: "{name}" }, course: "Seas\r\nBcc: x" })).toEqual({
    subject: "Checking in: Seas Bcc: x",
    body: "Ana {course}",
  });
});
