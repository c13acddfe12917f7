/** How many quizzes the simulated course has. */
export const QUIZZES = 13;

/** The largest class whose log is within the limit of each format, or for XLSX, can be written in good time. */
const MOST_STUDENTS = { csv: Infinity, json: 500, xlsx: 500, ods: 150 };

export const FORMATS = Object.keys(MOST_STUDENTS);

export const formatsFor = (students: number): string[] =>
  Object.entries(MOST_STUDENTS).flatMap(([format, most]) => (students <= most ? format : []));
