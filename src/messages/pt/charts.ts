import type { Messages } from "../catalogue.ts";

export const charts: Messages["charts"] = {
  day: "Dia",
  hour: "Hora do dia",
  inClass: "Em aula",
  atHome: "Em casa",
  centreLine: "{centre} {value}",
  titles: {
    heatMap: "Quadrantes ao longo do período",
    tookFinal: "Apenas estudantes com nota na prova final",
    shares: "A turma em cada quadrante",
    days: "Cliques por dia",
    hours: "Cliques por hora da semana",
  },
  shares: {
    title: "A turma em cada quadrante.",
    caption: "Cada barra reúne quem tem nota; se a base vermelha cresce, há mais gente abaixo em cliques e em nota.",
  },
  days: { title: "Cliques por dia.", caption: "Os picos são aulas e prazos, e os trechos planos são pausas." },
  hours: {
    title: "Cliques por hora da semana.",
    caption: "Quanto mais forte a cor, maior o movimento nessa hora e mais provável que uma mensagem seja vista.",
  },
  weeks: {
    title: "Cliques por semana.",
    caption:
      "As barras são os cliques desta pessoa, e a linha tracejada é a mediana da turma. A última semana pode estar incompleta.",
  },
};
