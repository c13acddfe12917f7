import type { DateEvidence, FileNotices, LogFilter } from "../../../core/notices/files.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { longDate, plural } from "../format.ts";
import { detail, lineList } from "./parts.ts";

const ORDERS = { dmy: "le jour", mdy: "le mois", ymd: "l’année" };
const DATE_EVIDENCE: Record<DateEvidence, string> = {
  setting: "--date-order",
  values: "ses valeurs",
  name: "la date de son nom",
  log: "le journal",
  rows: "l’ordre de ses lignes",
  language: "sa langue",
};
const FILTERS: Record<LogFilter, string> = {
  person: "une seule personne",
  group: "un seul groupe",
  activity: "une seule activité",
  events: "certaines actions, sources ou certains événements",
};

const UNFILTERED =
  "Téléchargez-le de nouveau en laissant chaque filtre sur « Tous » : groupes, participants, jours, activités, actions, sources et événements.";

export const fileNotices: Sentences<FileNotices> = {
  "date-order": ({ file, codes }) =>
    `${file} : les dates commencent par ${ORDERS[codes.order]}, d’après ${DATE_EVIDENCE[codes.evidence]} (paramètre : dateOrder).`,
  "date-order/swapped": ({ file }) =>
    `${file} : un tableur avait inversé le jour et le mois dans les dates qu’il a converties. Elles ont été rétablies.`,
  "date-order/year-first": ({ file }) =>
    `${file} : un tableur avait pris le jour pour l’année, par exemple 2019/10/26 pour 19/10/26. Les dates ont été rétablies.`,
  "date-order/no-year": ({ file }) =>
    `${file} : ses dates n’ont pas d’année ; elles sont supposées précéder la date qui figure dans son nom.`,
  "course-title": ({ title }) =>
    `Les journaux portent sur un seul cours, qu’ils n’appellent pas « ${title} » : ce nom ne sert donc que de titre (paramètre : course).`,
  "other-course": ({ file, course }) =>
    `${file} contient les étudiants de ce cours mais porte le nom d’un autre : il n’a pas été utilisé. S’il concerne ce cours, faites commencer son nom par « ${course} », comme le fait Moodle. Sinon, indiquez-le sous ignore dans classheat.yaml.`,
  "other-course/only-gradebook": ({ file }) =>
    `${file} est le carnet de notes d’un autre cours, et il n’y en a pas d’autre : la liste s’en passe. Exportez celui de ce cours.`,
  "other-course/year": ({ file }) =>
    `${file} porte le nom d’une année passée : il n’a pas été utilisé. S’il concerne cette année, renommez-le. Sinon, indiquez-le sous ignore dans classheat.yaml.`,
  "filtered-log": ({ file }) =>
    `${file} semble limité à certains étudiants, activités ou événements : il n’a pas été utilisé, et le rapport s’arrête avec les autres journaux. ${UNFILTERED}`,
  "filtered-log/only": ({ file, codes }) =>
    `${file} semble limité à ${FILTERS[codes.filter]} : il ne peut pas montrer qui ne vient plus. ${UNFILTERED}`,
  "filtered-log/no-staff": ({ file }) =>
    `${file} ne contient aucune action d’enseignant, comme s’il était limité à un groupe ou aux événements de participation. Il ne montre donc pas qui enseigne, qui est arrivé ou parti, ni qui a eu une prolongation. ${UNFILTERED}`,
  "unread-file": ({ file, personal }) =>
    `${file} est illisible et n’a pas été utilisé. S’il ne concerne pas ce cours, indiquez-le sous ignore dans classheat.yaml.${detail(personal)}`,
  "unread-file/zip": ({ file }) =>
    `${file} contient des téléchargements qui n’ont pas été lus. Décompressez-le dans ce dossier, puis supprimez-le.`,
  "unread-file/unfinished": ({ file }) =>
    `${file} est un téléchargement inachevé et n’a pas été utilisé. Téléchargez-le de nouveau, ou supprimez-le.`,
  "unmatched-ignore": ({ file }) =>
    `Aucun fichier ne s’appelle ${file}, nom indiqué sous ignore dans les paramètres. Corrigez ou supprimez cette entrée.`,
  "not-utf8": ({ file }) =>
    `${file} n’est pas en UTF-8 : certains noms y sont altérés. Enregistrez-le en UTF-8 (« CSV UTF-8 » dans Excel), ou utilisez le téléchargement d’origine.`,
  "unread-forum": ({ file, personal }) => `${file} est un export de forum illisible.${detail(personal)}`,
  "unreadable-rows": ({ file, count, lines, personal }) =>
    `${file} : ${plural(count, "ligne n’a pas pu être lue", "lignes n’ont pas pu être lues")} (${count > lines.length ? "notamment " : ""}${lineList(lines, 20)}).${detail(personal)}`,
  "late-log": ({ from }) =>
    `Le journal commence le ${longDate(from)}, mais les notes montrent du travail antérieur. Les visites, remises et inscriptions précédentes sont inconnues : il peut manquer des étudiants dans la liste. Téléchargez-le en choisissant « Tous les jours », sans l’enregistrer depuis Excel. Si le site a supprimé les anciennes lignes, ajoutez un téléchargement antérieur.`,
  "log-gap": ({ from, to }) =>
    `Aucun journal ne couvre la période du ${longDate(from)} au ${longDate(to)}. Téléchargez de nouveau le journal en choisissant « Tous les jours ».`,
  "shifted-report": ({ file, hoursBehind }) =>
    `${file} : ses horaires ont ${plural(Math.abs(hoursBehind), "heure", "heures")} ${hoursBehind > 0 ? "de retard" : "d’avance"} sur ceux du journal, comme dans un autre fuseau horaire. Ils ont été recalés.`,
  "timezone/proved": ({ file, codes }) =>
    `${file} : les heures des tentatives dans les rapports des tests montrent que l’heure locale est celle du fuseau ${codes.zone} (paramètre : timezone).`,
  "timezone/utc": ({ file }) => `${file} : les horodatages Unix sont affichés en UTC (paramètre : timezone).`,
  "other-course/perhaps": ({ file, course }) =>
    `Une personne figure sur la liste pour des notes de ${file}, dont le nom ou l’onglet contient un mot étranger à ce cours. S’il vient d’un autre cours, indiquez-le sous ignore dans classheat.yaml. Sinon, ajoutez ${course} à ce nom.`,
};
