import type { Messages } from "../catalogue.ts";

export const charts: Messages["charts"] = {
  day: "Día",
  hour: "Hora del día",
  inClass: "En clase",
  atHome: "En casa",
  centreLine: "{centre} {value}",
  titles: {
    heatMap: "Cuadrantes a lo largo del curso",
    tookFinal: "Solo estudiantes con nota en el examen final",
    shares: "La clase por cuadrantes",
    days: "Clics por día",
    hours: "Clics por día de la semana y hora",
  },
  shares: {
    title: "La clase por cuadrantes.",
    caption:
      "Cada barra reúne a quienes tienen nota; si la base roja crece, hay más estudiantes por debajo en clics y en nota.",
  },
  days: {
    title: "Clics por día.",
    caption: "Los picos son clases y fechas de entrega; los tramos planos, días de descanso.",
  },
  hours: {
    title: "Clics por día de la semana y hora.",
    caption: "Cuanto más intenso es el color, más actividad hay a esa hora y más probable es que se lea un mensaje.",
  },
  weeks: {
    title: "Clics por semana.",
    caption:
      "Las barras son sus clics y la línea discontinua, la mediana de la clase. La última semana puede estar incompleta.",
  },
};
