import type { Messages } from "../catalogue.ts";
import { en } from "../en/index.ts";
import { format } from "./format.ts";

export const pt: Messages = { ...en, language: "pt", format };
