import type { AttendanceNotices } from "../../../core/notices/attendance.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { form, longDate, plural } from "../format.ts";
import { cellText, naming } from "./parts.ts";

const SPELL_OUT =
  "Utilisez P, R, E et A pour présent, retard, excusé et absent, ou placez une légende au-dessus du tableau, comme « X = présent, O = absent ».";

export const attendanceNotices: Sentences<AttendanceNotices> = {
  "old-record/attendance": ({ file, madeAt, logTo }) =>
    `${file} date du ${longDate(madeAt)}, alors que le journal va jusqu’au ${longDate(logTo)} : les séances suivantes n’y sont pas. Exportez de nouveau les présences.`,
  "two-marks/attendance": ({ personal }) =>
    `Deux listes d’appel divergent sur la présence de certaines personnes un même jour : elles comptent comme présentes. S’il s’agit de deux séances, ajoutez l’heure à la date dans la vôtre.${naming("Qui", personal)}`,
  "unread-attendance/beside-marks": ({ file }) =>
    `${file} semble contenir des présences à côté des notes ; elles ne sont pas utilisées. Placez-les dans une feuille ou un fichier à part.`,
  "unread-attendance/direction": ({ file }) =>
    `${file} : on ne sait pas avec certitude quels signes ou cases vides indiquent une absence, donc personne n’est compté absent d’après ce fichier. Mettez une légende au-dessus du tableau, comme « 1 = présent, 0 = absent » ou « X = présent, vide = absent ».`,
  "unread-attendance/hidden": ({ file }) =>
    `${file} est une feuille masquée : ses présences ne sont pas utilisées. Pour les utiliser, affichez-la et enregistrez le classeur.`,
  "unread-attendance/layout": ({ file }) =>
    `${file} semble être une feuille de présence, mais n’est pas utilisé. Prévoyez une ligne par étudiant et une colonne par séance, avec sa date en en-tête, ou les trois colonnes Date, Nom complet et Statut. Indiquez présent, retard, excusé ou absent pour chacun.`,
  "unread-attendance/may-be-marks": ({ file }) =>
    `${file} : ses colonnes datées peuvent être des présences ou des notes, et ne sont donc pas lues comme des présences. S’il s’agit d’une feuille d’appel, mettez « présence » dans le nom du fichier ou dans un titre au-dessus du tableau.`,
  "unread-attendance/nobody-present": ({ file }) =>
    `${file} : rien n’y dit clairement qui était là, il n’est donc pas utilisé pour les présences. Une case vide ne dit rien, et X peut avoir les deux sens. ${SPELL_OUT}`,
  "unread-attendance/optional": ({ file }) =>
    `${file} porte le nom d’une activité facultative ou autre qu’un cours : il ne rend personne absent. S’il s’agit de l’appel d’un cours, nommez-le « présence ». Sinon, indiquez-le sous ignore dans classheat.yaml.`,
  "unread-attendance/signs": ({ file, line, count, personal }) =>
    `${file}:${line} : le sens de ${plural(count, "marque", "marques")} d’appel est incertain ; ${form(count, "elle ne compte", "elles ne comptent")} ni comme présence ni comme absence. ${SPELL_OUT}${naming("Non pris en compte", personal?.map(cellText), 8)}`,
  "unread-attendance/unrecorded": ({ file, personal }) =>
    `${file} indique « ? » pour certaines personnes aux dernières séances, où la plupart sont pointées. Cela ne compte pas comme une absence. Si c’en est une, notez-la dans Moodle et exportez de nouveau.${naming("Noms", personal)}`,
  "unread-attendance/undated": ({ file, personal }) =>
    `${file} : des colonnes ressemblent à des séances mais n’ont pas de date. Elles ne sont pas utilisées, et les absences peuvent être mal comptées. Mettez la date dans chaque en-tête.${naming("Non utilisées", personal)}`,
  "old-record/register": ({ last, personal }) =>
    `Des personnes ont manqué les dernières séances notées, mais leurs pointages ne vont pas au-delà du ${longDate(last)}, trop tôt pour en faire un motif. S’il y a eu des séances depuis, mettez-le à jour.${naming("Noms", personal)}`,
  "two-marks/registers": ({ file, personal }) =>
    `Selon ${file}, des personnes ont manqué les dernières séances, mais un autre registre les dit présentes les mêmes semaines : ce n’est donc pas un motif. Vérifiez si elles ont changé de groupe.${naming("Noms", personal)}`,
  "unread-attendance/part-of-class": ({ count, personal }) =>
    `Aucun relevé de présence à jour ne contient ${plural(count, "personne", "personnes")} de la classe : leurs dernières absences sont inconnues. S’il ne concerne qu’un groupe, ajoutez ceux des autres ou exportez-le pour tous les participants.${naming("Noms", personal)}`,
  "unread-attendance/blanks": ({ file, personal }) =>
    `${file} : des personnes ont des cases vides aux dernières séances. Ce sont peut-être des absences, mais elles ne comptent pas. Écrivez-y « absent ».${naming("Noms", personal)}`,
};
