import fc from "fast-check";
import { ClassheatError } from "../core/error.ts";
import { REPORT_LANGUAGES } from "../core/languages.ts";
import { messagesIn } from "./catalogue.ts";
import { draftsText, ownParts, textOf } from "./own-drafts.ts";

const read = (text) => Object.fromEntries(ownParts("d.txt", text.split("\n")).map((own) => [own.part, textOf(own)]));

test.each(REPORT_LANGUAGES)(
  "the file that init writes in %s reads back as the catalogue's drafts",
  async (language) => {
    const messages = await messagesIn(language);
    expect(read(draftsText(messages))).toEqual(messages.drafts.templates);
  },
);

test.each([
  ["[silent]\n# why\nHi {name}.\n\n#1 tip: come.  \n", "Hi {name}.\n\n#1 tip: come."],
  [" [ Silent ]: Hi {First Name}, {{last-seen}}", "Hi {first_name}, {last_seen}"],
  ["[silent]\nYou were\nabsent.", "You were\nabsent."],
  ["［silent］ # why\n｛name｝さん", "{name}さん"],
  ["[silent]\n[STAT-201] See <https://example.org> [1]", "[STAT-201] See <https://example.org> [1]"],
])("reads %j", (text, silent) => expect(read(text)).toEqual({ silent }));

test.each([
  ["[greeting]\nHi {frist_name}", 'd.txt:2: "{frist_name}" is not a placeholder. Did you mean "{first_name}"?'],
  ["[silent]\n{constructor}", 'd.txt:2: "{constructor}" is not a placeholder.'],
  ["[absent]\n\n{work}", 'd.txt:3: "{work}" has no value here. [absent] can use {first_name}, {name}, {course} and'],
  ["[greeting]\nHi {name,", 'd.txt:2: "{name," has a brace with no partner.'],
  ["[greeting]\nHi [name],", 'd.txt:2: "[name]" would be sent as it is. Write it as {name}.'],
  ["\n[slient]\nHi", 'd.txt:2: "[slient]" is not a reason or other heading. Did you mean "[silent]"?'],
  ["[absent]\nHi\n[silent\nHo", 'd.txt:3: "[silent" lacks a bracket.'],
  ["[absent]\nHi\nSignature:\nTess", 'd.txt:3: "Signature:" lacks a bracket.'],
  ["[silent]\nHi\n[silent]\nHo", "d.txt:3: [silent] is here for the second time."],
  ["[silent]\n\n[absent]\nHi", "d.txt:1: [silent] has no text."],
  ["Elena", 'd.txt:1: "Elena" is under no heading.'],
  ["[subject]\nHi\nBcc: all@example.org", "d.txt:3: the subject must be one line."],
])("refuses %j", (text, message) => expect(() => read(text)).toThrow(message));

test("any text is either refused with its line, or has only known placeholders", () => {
  const pieces = fc.constantFrom("{", "}", "[", "]", "name", "silent", "x", " ", "\n", "#", "{name}");
  const holds = (parts) => {
    try {
      return !/[{}]/.test(read(`[silent]\n${parts.join("")}`).silent.replaceAll("{name}", ""));
    } catch (error) {
      return error instanceof ClassheatError && /^d\.txt:\d+: /.test(error.message);
    }
  };
  fc.assert(fc.property(fc.array(pieces), holds), { seed: 1, numRuns: 300 });
});
