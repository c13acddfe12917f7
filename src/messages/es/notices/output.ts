import type { OutputNotices } from "../../../core/notices/output.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { form, format, plural } from "../format.ts";

export const outputNotices: Sentences<OutputNotices> = {
  "edited-output": ({ copies }) =>
    `${form(copies.length, "Un archivo que este informe reemplaza contiene", "Varios archivos que este informe reemplaza contienen")} cambios que quizá sean suyos. Encontrará su trabajo en ${format.list(copies)}.`,
  "edited-output/may-name": ({ folder }) =>
    `Los archivos que usted editó se conservan en la carpeta ${folder}, junto a este informe, y pueden contener nombres reales. Lleve esa carpeta a otro lugar antes de compartir el informe.`,
  "edited-output/other-files": ({ count }) =>
    `La carpeta de este informe también contiene ${plural(count, "archivo o carpeta", "archivos o carpetas")} de otro origen, que ${form(count, "puede", "pueden")} contener nombres reales. Retire lo que no sea del informe antes de compartir la carpeta.`,
  "edited-output/left-behind": ({ parent }) =>
    `El informe anterior de este curso se ha eliminado, pero los archivos que usted editó o tiene abiertos siguen en su carpeta, dentro de ${parent}. Pueden contener nombres reales, así que retírelos antes de compartir ${parent}.`,
  "output-in-use": ({ file, anonymised }) =>
    `${file} está abierto en otro programa, así que sigue siendo el antiguo${anonymised ? " y puede contener nombres reales" : ""}. Todo lo demás se ha guardado. Ciérrelo y vuelva a generar el informe.`,
};
