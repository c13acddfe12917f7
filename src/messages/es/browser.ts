import type { Messages } from "../catalogue.ts";

export const browser: Messages["browser"] = {
  showMore: "Mostrar {step} más de {left}",
  showRest: "Mostrar el resto ({left})",
  noMatch: "Aquí no hay coincidencias.",
  matches: { one: "Coincide {count} estudiante.", other: "Coinciden {count} estudiantes." },
  onlyGroup: "Esta página está filtrada por grupo: {group}.",
  onlySearch: "Esta página está filtrada por la búsqueda «{search}».",
  stillWholeClass: "El filtro no afecta al titular, a los gráficos ni a las cifras de la clase.",
  oldLog: { other: "El registro va del {from} al {to}, es decir, termina hace {count} días." },
  scatter: "{quiz}: clics frente a nota. La tabla de desviaciones de abajo contiene las mismas cifras.",
  deviations: "Desviaciones",
  clicksDeviation: "Desviación en clics",
  scoreDeviation: "Desviación en nota",
  t2Both: "T² conjunto",
  outOf: "Sobre",
  close: "Cerrar",
  classCentre: { mean: "Media de la clase", median: "Mediana de la clase" },
  clicksByWeek: "Clics por semana: {clicks}",
  againstClass: "Notas en comparación con la clase",
};
