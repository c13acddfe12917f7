import type { InputKind } from "../kind.ts";
import type { Register } from "../register.ts";

export const registerKind: InputKind<Register> = {
  read: async () => null,
  account: ({ file }) => ({ name: file, kind: "attendance", rows: 0, people: 0 }),
  people: () => [],
  register: (register) => register,
};
