import { statSync } from "node:fs";
import { listed } from "../core/text.ts";
import { longDate } from "../core/time.ts";
import { type Noted, type NoteOptions, note } from "../jobs/note.ts";
import { plain } from "../render/terminal.ts";
import { finish, type Manners } from "./console.ts";

function confirmation({ path, students, date, text, excusedUntil }: Noted): string[] {
  const facts = [`contacted on ${longDate(date)}`, excusedUntil && `excused until ${longDate(excusedUntil)}`];
  return [
    `${listed(students)}: ${facts.filter(Boolean).join(", ")}.${text && ` “${text}”`}`,
    path ? `Added to ${path}. To take it back, delete the row there.` : "The record has this already.",
  ];
}

export async function run(paths: string[], flags: NoteOptions & Manners): Promise<void> {
  const noted = await note(paths, flags);
  const areAllFiles = paths.every((path) => statSync(path).isFile());
  const reminder =
    noted.path && areAllFiles ? ["Name that file too when you make the report, or give its folder."] : [];
  finish(flags, noted, () => [...confirmation(noted), ...reminder].map(plain));
}
