/** Names or cell values, which `--anonymise` leaves out. */
export interface Personal {
  personal?: string[];
}

/** How many people or rows a notice is about, and who they are. */
export interface Some extends Personal {
  count: number;
}

/** Setting names and the like, which are the product's words and not a user's. */
export interface Coded<Codes> {
  codes: Codes;
}

/** A sentence for each of some notices. */
export type Sentences<Notices> = { [Id in keyof Notices]: (figures: Notices[Id]) => string };
