import type { InputKind } from "../kind.ts";
import type { CourseRecord } from "../record.ts";

export const pulledKind: InputKind<CourseRecord> = {
  read: async () => null,
  account: ({ file }) => ({ name: file, kind: "facts", rows: 0, people: 0 }),
  people: () => [],
  record: (record) => record,
};
