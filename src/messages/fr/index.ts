import type { Messages } from "../catalogue.ts";
import { en } from "../en/index.ts";
import { format } from "./format.ts";

export const fr: Messages = { ...en, language: "fr", format };
