import type { OutputNotices } from "../../../core/notices/output.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { form, format, plural } from "../format.ts";

export const outputNotices: Sentences<OutputNotices> = {
  "edited-output": ({ copies }) =>
    `${form(copies.length, "Um arquivo substituído agora tem", "Alguns arquivos substituídos agora têm")} alterações que podem ser suas. O seu trabalho está em ${format.list(copies)}.`,
  "edited-output/may-name": ({ folder }) =>
    `Os arquivos que você editou ficam na pasta ${folder}, ao lado deste relatório, e podem conter nomes reais. Tire essa pasta daí antes de compartilhar o relatório.`,
  "edited-output/other-files": ({ count }) =>
    `A pasta deste relatório também tem ${plural(count, "arquivo ou pasta", "arquivos ou pastas")} de outra origem, que ${form(count, "pode", "podem")} conter nomes reais. Tire daí o que não for do relatório antes de compartilhar a pasta.`,
  "edited-output/left-behind": ({ parent }) =>
    `O relatório anterior deste curso foi removido, mas os arquivos que você editou ou tem abertos continuam na pasta dele, em ${parent}. Eles podem conter nomes reais, por isso tire-os de lá antes de compartilhar ${parent}.`,
  "output-in-use": ({ file, anonymised }) =>
    `${file} está aberto em outro programa, por isso ainda é a versão antiga${anonymised ? " e pode conter nomes reais" : ""}. Todo o resto foi gravado. Feche-o e execute de novo.`,
};
