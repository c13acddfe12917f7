import type { Sentences } from "../../../core/notices/parts.ts";
import type { SheetNotices } from "../../../core/notices/sheets.ts";
import { longDate, plural } from "../format.ts";
import { NAME_IT, notUsed } from "./marks.ts";
import { naming } from "./parts.ts";

export const sheetNotices: Sentences<SheetNotices> = {
  "dated-ahead": ({ file, date, asOf, personal }) =>
    `${file} : une épreuve a des notes datées du ${longDate(date)}, après la date du rapport (${longDate(asOf)}) ; elles ne comptent donc pas encore. Si cette date est fausse, corrigez-la. Si elle est passée, ajoutez des téléchargements plus récents.${naming("Épreuve", personal)}`,
  "still-to-mark/zeros": ({ file, count, personal }) =>
    `${file} : tout un groupe n’a que des zéros à une épreuve ; ${plural(count, "copie est donc supposée", "copies sont donc supposées")} en attente de correction.${naming("Épreuve", personal)}`,
  "still-to-mark": ({ file, count, personal }) =>
    `${file} : une épreuve est vide ou à 0 pour tout un groupe, ou pour une suite de lignes ; ${plural(count, "copie est donc supposée", "copies sont donc supposées")} en attente de correction. Saisissez ABS pour toute personne absente.${naming("Épreuve", personal)}`,
  "unread-column/added": ({ file, personal }) =>
    `${file} : certaines colonnes ajoutées à ce téléchargement ne sont pas utilisées. Intitulez les notes comme « Test 1 /20 », une séance par sa date et le dernier jour d’une absence justifiée « Excused until ». Gardez le reste dans un autre fichier.${notUsed(personal)}`,
  "unread-column/dates": ({ file, personal }) =>
    `${file} : certaines épreuves contiennent des dates au lieu de notes ; elles ne comptent donc pas. Excel transforme 8/10 en 8 octobre. Saisissez la note seule, et mettez le maximum dans l’en-tête, comme « Test 1 /10 ».${notUsed(personal)}`,
  "unread-column/extra": ({ file, personal }) =>
    `${file} : les bonus et les travaux facultatifs ne comptent pas, pas plus qu’un rattrapage qui ne reprend pas le nom de son épreuve, comme « Test 2 rattrapage ». Pour en compter un, ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/scales": ({ file, personal }) =>
    `${file} : une épreuve semble notée sur des barèmes différents selon les groupes ; elle ne compte donc pas. Donnez à chaque sujet sa colonne ou son fichier, avec le maximum dans l’en-tête, comme « Test 1 /20 ».${notUsed(personal)}`,
  "unread-column/long-ago": ({ file, personal }) =>
    `${file} : certaines épreuves sont datées de plusieurs mois avant le début du journal ; elles ne comptent donc pas. Si l’une appartient à ce cours, corrigez sa date, ou ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/other-run": ({ file, personal }) =>
    `${file} : certaines colonnes portent le nom d’une année antérieure ou d’un autre cours ; elles ne comptent donc pas. Si l’une appartient à ce cours, mettez sa date dans l’en-tête, ou ${NAME_IT}.${notUsed(personal)}`,
  "date-order/slip": ({ file, typed, meant }) =>
    `${file} : une colonne datée du ${longDate(typed)} ne cadre pas avec les dates voisines ; elle est lue comme le ${longDate(meant)}. Corrigez sa date ou, si elle est juste, remettez les colonnes dans l’ordre.`,
};
