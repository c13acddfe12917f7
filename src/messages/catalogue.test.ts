import { REPORT_LANGUAGES } from "../core/languages.ts";
import { analyseCourse } from "../jobs/report.ts";
import { draftFor } from "../render/report/drafts.ts";
import { heatMapTable } from "../render/report/heat-map-tables.ts";
import { reportPage } from "../render/report/page.ts";
import { View } from "../render/report/view.ts";
import { courseFiles, LOG } from "../testing/exports.ts";
import { fixture, folder } from "../testing/run.ts";
import { en, messagesIn } from "./catalogue.ts";
import { worded } from "./worded.ts";

const OTHERS = REPORT_LANGUAGES.filter((language) => language !== "en");
const textsIn = (value, path = "") =>
  typeof value === "string"
    ? [[path, value]]
    : Object.entries(value ?? {}).flatMap(([key, one]) => textsIn(one, `${path}.${key}`));
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

test.each(OTHERS)("%s fills the same placeholders in the page's script as English", async (language) => {
  const forScript = ({ browser, charts, terms }) => new Map(textsIn({ browser, charts, terms }));
  const theirs = forScript(await messagesIn(language));
  for (const [path, text] of forScript(en))
    if (!path.endsWith(".one")) expect([path, placeholders(theirs.get(path))]).toEqual([path, placeholders(text)]);
});

let coursework;
beforeAll(async () => {
  coursework = await analyseCourse([fixture("coursework")]);
});

test.each(OTHERS)("a report in %s has no English sentence, and no hole for a figure", async (lang) => {
  const messages = await messagesIn(lang);
  const page = reportPage(new View(worded(coursework, messages), messages));
  expect(page).toContain(`<html lang="${lang}">`);
  const shown = [page.replace(/<(script|style)\b.*?<\/\1>|<[^>]*>/gs, " ")];
  expect(shown.join().match(/\b(their|against|since|Dear|undefined|NaN)\b/g)).toBeNull();
});

test("Moodle's words for materials, the term's name and a Japanese student's name follow the language", async () => {
  const result = await analyseCourse([fixture("semester")], { lang: "ja", asOf: "2026-11-16" });
  expect(result.course.materials).toContain("ファイル");
  expect(result.term.name).toBe("学期全体");
  const view = new View(result, await messagesIn("ja"));
  const { key } = result.students.find(({ name }) => name.includes("小早川"));
  expect(draftFor(view, { ...result.contacts[0], student: key }).body).toMatch(/^小早川 陽菜さん/);
  expect(heatMapTable(view).fields.map(({ key }) => key)).toContain("Term");
});

describe("the language", () => {
  const SPANISH =
    "Hora,Nombre completo del usuario,Usuario afectado,Contexto del evento,Componente,Nombre evento,Descripción,Origen,Dirección IP";
  const ITALIAN =
    "Data/Ora,Nome completo dell'utente,Utente coinvolto,Contesto dell'evento,Componente,Evento,Descrizione,Origine,Indirizzo IP";
  afterEach(() => {
    process.env.CLASSHEAT_LANG = "en";
  });
  const languageOf = async (header, variable, setting, flag) => {
    process.env.CLASSHEAT_LANG = variable ?? "";
    const files = {
      [LOG]: courseFiles()[LOG].replace(/^.*/, header),
      ...(setting && { "classheat.yaml": `lang: ${setting}` }),
    };
    return (await analyseCourse([folder(files)], { lang: flag })).language;
  };

  test("is the flag's, the setting's, the environment's or the log's, in that order, or else English", async () => {
    expect(await languageOf(SPANISH, "fr_FR.UTF-8", "de", "ja")).toBe("ja");
    expect(await languageOf(SPANISH, "fr_FR.UTF-8", "de")).toBe("de");
    expect(await languageOf(SPANISH, "fr_FR.UTF-8")).toBe("fr");
    expect(await languageOf(SPANISH)).toBe("es");
    expect(await languageOf(ITALIAN)).toBe("en");
  });

  test("is refused if reports are not written in it", async () => {
    await expect(languageOf(SPANISH, "it")).rejects.toThrow(
      'CLASSHEAT_LANG needs one of en, es, pt, fr, de, ja, not "it"',
    );
    await expect(languageOf(SPANISH, "", "Klingon")).rejects.toThrow(/lang.*one of en, es/);
  });
});
