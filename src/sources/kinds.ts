/** Every kind of input. A table is offered to each in this order, and belongs to the first that takes it. */
export const KINDS = {
  logs: logKind,
  forums: forumKind,
  reports: quizKind,
  gradebooks: gradebookKind,
  contacted: contactedKind,
  sheets: sheetKind,
  participants: participantsKind,
};

type Kinds = typeof KINDS;

/** Everything that was read, by kind. Each list runs from the oldest file to the newest. */
export type Sources = { readonly [Name in keyof Kinds]: readonly Parameters<Kinds[Name]["account"]>[0][] };

/** The kinds, for code that treats them all alike. */
export const EVERY_KIND = Object.entries(KINDS) as [keyof Kinds, InputKind<object>][];

/** Everyone whom any file names. */
export function peopleIn(sources: Sources): Partial<PersonRef>[] {
  return EVERY_KIND.flatMap(([name, kind]) => sources[name].flatMap((file) => kind.people(file)));
}
