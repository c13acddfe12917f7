import type { ReportLanguage } from "../languages.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { ja } from "./ja.ts";
import { pt } from "./pt.ts";

/** These words are here, and not among the messages, because a teacher's copy of a workbook is read back by them. */
const HEADERS: Record<ReportLanguage, typeof en> = { en, es, pt, fr, de, ja };

/** As "t2_clicks" for "T² clicks". */
const spelt = (label: string): string => label.normalize("NFKC").toLowerCase().replaceAll(" ", "_");

/** A header row as a CSV file has it, for that of a sheet in any language. Its first cell tells the language. */
export function headerKeys(labels: string[]): string[] {
  const [first = ""] = labels;
  const tongue = Object.values(HEADERS).find((one) =>
    [one.student_key, one.quiz_key, one.material_key].includes(first),
  );
  if (!tongue) return spelt(first) === first ? labels : labels.map(spelt);
  const known = Object.entries(tongue);
  return labels.map((label) => known.find(([, one]) => one === label)?.[0] ?? spelt(label));
}
