import type { Messages } from "../catalogue.ts";
import { account } from "./account.ts";
import { batch } from "./batch.ts";
import { browser } from "./browser.ts";
import { charts } from "./charts.ts";
import { contacts } from "./contacts.ts";
import { activity, materials, participation } from "./course.ts";
import { attendance, coursework } from "./coursework.ts";
import { digest } from "./digest.ts";
import { drafts } from "./drafts.ts";
import { findings } from "./findings.ts";
import { format } from "./format.ts";
import { heatMap, outliers, quiz } from "./heat-map.ts";
import { page } from "./page.ts";
import { people } from "./people.ts";
import { questions } from "./questions.ts";
import { studentPage } from "./student-page.ts";
import { glossary, tables, workbook } from "./tables.ts";
import { terminal } from "./terminal.ts";
import { terms } from "./terms.ts";
import { timeline } from "./timeline.ts";

export const ja: Messages = {
  language: "ja",
  findings,
  format,
  terms,
  page,
  contacts,
  drafts,
  digest,
  coursework,
  attendance,
  heatMap,
  quiz,
  questions,
  outliers,
  materials,
  activity,
  participation,
  account,
  charts,
  browser,
  timeline,
  studentPage,
  terminal,
  tables,
  glossary,
  workbook,
  batch,
  people,
};
