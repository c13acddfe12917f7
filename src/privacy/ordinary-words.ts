const words = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

/** What test accounts and shared mailboxes are called. Alone, these point to nobody. */
export const PLACEHOLDERS = words(
  "admin course demo exam guest info learner manager moodle quiz student system teacher test tutor user",
);

/** Words of titles that are also names, parts of names, or a name run together with an initial, such as Tim E. */
export const ALSO_NAMES = words(`
  al an and april art august bell best bill black book brown case chance cook da day de del den der di do dos du el
  field grant green hall he hill hope june king la land las law le lee long los love low ma man march mark marks
  may more my new no on or page park power price read rich rose self shall short so sun the time to van von water
  week white will wood young`);

/** Words that show a title to be about one person, so that "Will" or "LW" in it is taken for them. */
export const ABOUT_SOMEONE =
  /(?<!\p{L})(for|with|by|re-?sit|retake|make-?up|extension|extra|deferred|feedback|oral|viva|tutor|para|pour|für)(?!\p{L})/iu;
