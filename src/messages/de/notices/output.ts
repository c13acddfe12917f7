import type { OutputNotices } from "../../../core/notices/output.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { form, format, plural } from "../format.ts";

export const outputNotices: Sentences<OutputNotices> = {
  "edited-output": ({ copies }) =>
    `${form(copies.length, "Eine Datei, die jetzt ersetzt wird, enthält", "Dateien, die jetzt ersetzt werden, enthalten")} Änderungen, die von Ihnen stammen könnten. Ihre Arbeit finden Sie hier: ${format.list(copies)}.`,
  "edited-output/may-name": ({ folder }) =>
    `Von Ihnen bearbeitete Dateien liegen im Ordner ${folder} neben diesem Bericht und können echte Namen enthalten. Verschieben Sie diesen Ordner, bevor Sie den Bericht weitergeben.`,
  "edited-output/other-files": ({ count }) =>
    `Der Ordner dieses Berichts enthält auch ${plural(count, "weitere Datei oder einen Ordner", "weitere Dateien oder Ordner")}, worin echte Namen stehen können. Verschieben Sie alles, was nicht zum Bericht gehört, bevor Sie den Ordner weitergeben.`,
  "edited-output/left-behind": ({ parent }) =>
    `Der frühere Bericht dieses Kurses wurde entfernt, doch von Ihnen bearbeitete oder geöffnete Dateien liegen noch in seinem Ordner in ${parent}. Sie können echte Namen enthalten. Verschieben Sie sie, bevor Sie ${parent} weitergeben.`,
  "output-in-use": ({ file, anonymised }) =>
    `${file} ist in einem anderen Programm geöffnet und daher noch auf dem alten Stand${anonymised ? ", möglicherweise mit echten Namen" : ""}. Alles andere wurde geschrieben. Schließen Sie die Datei und starten Sie erneut.`,
};
