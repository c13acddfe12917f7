import { PRODUCT } from "../../core/product.ts";
import type { Messages } from "../catalogue.ts";
import { format, plural, studentCount } from "./format.ts";
import { NOUNS } from "./terms.ts";

export const page: Messages["page"] = {
  reportFor: (asOf) => `Informe del ${format.longDate(asOf)}`,
  quizCount: (count, kind) => `${plural(count, NOUNS[kind].one, NOUNS[kind].many)}.`,
  logRuns: (from, to) => `El registro va del ${format.longDate(from)} al ${format.longDate(to)}.`,
  pseudonyms: "Los nombres son seudónimos.",
  personalData: "Esta página contiene datos personales.",
  warnings: (count) => `${plural(count, "aviso", "avisos")} sobre los archivos`,
  footer: `Generado por ${PRODUCT} en su propio equipo. Esta página no descarga ni envía nada.`,
  sections: "Secciones",
  links: {
    contacts: "Contactar",
    "heat-map": "Mapa de calor",
    coursework: "Tareas",
    attendance: "Asistencia",
    quizzes: "En detalle",
    questions: "Repaso",
    materials: "Materiales",
    activity: "Actividad",
  },
  search: "Buscar estudiante",
  group: "Grupo",
  allGroups: "Todos los grupos",
  sort: "Ordenar estudiantes",
  usualOrder: "Orden habitual",
  orders: {
    name: "Por nombre",
    concern: "Más preocupantes",
    qiii: "Más rojos o sin hacer",
    score: "Nota más baja",
    seen: "Más tiempo sin entrar",
    clicks: "Menos clics",
  },
  notYetSeen: {
    title: "Aún no han entrado",
    count: (count) =>
      `Según el registro, ${plural(count, "estudiante no ha", "estudiantes no han")} entrado nunca en el curso.`,
    tooSoon: "Todavía es pronto para incluir a nadie en la lista por eso.",
    names: (names) =>
      `Sin ningún acceso todavía, aunque es pronto para que figuren en la lista: ${format.list(names)}.`,
  },
  takingPart: {
    wrote: (count) => `En la wiki y los foros, ${plural(count, "estudiante ha", "estudiantes han")} escrito.`,
    onlyRead: (count) => `${plural(count, "estudiante solo ha", "estudiantes solo han")} leído.`,
    neither: (count) => `${plural(count, "estudiante no ha", "estudiantes no han")} escrito ni leído.`,
  },
  students: studentCount,
};
