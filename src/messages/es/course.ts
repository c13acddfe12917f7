import type { Messages } from "../catalogue.ts";
import { format, plural } from "./format.ts";
import { NOUNS } from "./terms.ts";

export const materials: Messages["materials"] = {
  title: "¿Será cosa del curso?",
  skipped: (skipped, all) =>
    `La mayor parte de la clase dejó sin abrir ${format.number(skipped)} de ${plural(all, "material", "materiales")}, ` +
    "lo que quizá diga más del material que de nadie en particular.",
  noneSkipped: "No hay ningún material que la mayor parte de la clase haya dejado sin abrir.",
  fewest: "Sin contar los más recientes, estos son los que llegaron a menos estudiantes.",
  noneOpened: "Según el registro, nadie de la clase ha abierto ningún material.",
  leastOpened: "Materiales menos consultados",
  all: (count) => `Todos los materiales (${format.number(count)})`,
  allLabel: "Todos los materiales",
  material: "Material",
  openedBy: "Lo abrió",
  itsQuiz: (kind) => `Su ${NOUNS[kind].one}`,
  openedBefore: "Lo abrió antes",
  scoreIfOpened: "Nota si se abrió",
  scoreIfNot: "Nota si no",
  meanScore: (score) => format.percent(score / 100),
  association:
    "Una diferencia entre las dos notas indica una asociación, no un efecto: quienes abren más materiales también " +
    "se distinguen en otras cosas. Las notas solo se muestran si hay al menos cinco estudiantes en cada lado.",
  alsoUsed: (others) =>
    `La clase también usa ${format.list(others.map(({ label, views }) => `${label} (${plural(views, "visita", "visitas")})`))}.`,
  howToCount: (type) => `Para contar esas visitas como clics, añada \`--materials default,${type}\`.`,
};

export const activity: Messages["activity"] = {
  title: "Cuándo trabaja la clase",
  inClass: (share, timetable) =>
    `El ${format.percent(share)} de los clics se hace en clase (${format.list(timetable.map(format.slot))}); ` +
    "el resto corresponde al estudio a otras horas.",
  byStudent: "Clics de cada estudiante por semana",
};

export const participation: Messages["participation"] = {
  title: "Quién participa",
  wroteMost: "Quienes más han escrito",
  neither: "Ni han escrito ni han leído",
  network:
    "`classheat network`, con la misma carpeta, muestra quién llega a quién y quién podría integrar a las personas aisladas.",
};
