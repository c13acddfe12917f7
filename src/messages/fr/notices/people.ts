import type { Sentences } from "../../../core/notices/parts.ts";
import type { PeopleNotices } from "../../../core/notices/people.ts";
import { form, longDate, plural, studentCount } from "../format.ts";
import { entryOf, lineList, naming } from "./parts.ts";

const notInScores = (count: number): string =>
  `${plural(count, "personne du journal ne figure", "personnes du journal ne figurent")} dans aucun fichier de notes, ni donc dans le rapport.`;
const rowsLeftOut = (count: number): string => plural(count, "ligne écartée", "lignes écartées");
const who = (personal: string[] | undefined, most?: number): string =>
  naming(form(personal?.length ?? 0, "Nom", "Noms"), personal, most);

const MORE_TIME =
  "Pour accorder un délai sur un travail, tenez une liste avec les colonnes Student, Assignment et New deadline, où la décision éventuelle est « oui ».";

export const peopleNotices: Sentences<PeopleNotices> = {
  "partial-gradebook": ({ file, count, personal }) =>
    `Il manque ${studentCount(count)} de la classe dans ${file}, qui est donc lu comme le carnet d’un seul groupe. Le rapport inclut les personnes manquantes, sans les notes de ce fichier. Téléchargez-le pour tous les participants, ou indiquez-les sous exclude dans classheat.yaml.${who(personal)}`,
  "partial-log": ({ file, count }) =>
    `${file} semble être le journal d’un seul groupe : pour ${studentCount(count)}, les clics sont inconnus, et ni l’inactivité ni l’absence de visite ne sont signalées. Téléchargez-le en choisissant « Tous les groupes » et « Tous les jours », ou demandez-le à une personne qui voit tous les groupes.`,
  "partial-log/attempts": ({ file, count, personal }) =>
    `Il manque dans ${file} des tentatives de test de ${plural(count, "étudiant", "étudiants")}, comme si l’app Moodle en était exclue : ces clics sont inconnus. Téléchargez-le en choisissant « Toutes les sources ».${who(personal)}`,
  "partial-log/marks": ({ personal }) =>
    `Une personne signalée sans activité a une note à un test postérieur, sans tentative dans le journal. Le test est supposé fait sur papier. Si elle utilise l’application Moodle, téléchargez de nouveau le journal avec toutes les sources.${who(personal)}`,
  "enrolled-since": ({ file, count }) =>
    `${plural(count, "étudiant a", "étudiants ont")} rejoint le cours après le téléchargement de ${file}, et ${form(count, "figure", "figurent")} dans le rapport sans les notes de ce fichier.`,
  "earlier-run": ({ from, count }) =>
    `Le cours a déjà servi, à ${plural(count, "personne qui n’est pas revenue", "personnes qui ne sont pas revenues")}. Les lignes antérieures au ${longDate(from)} sont écartées (paramètre : from).`,
  "changed-email": ({ count, personal }) =>
    `${plural(count, "étudiant a", "étudiants ont")} une autre adresse de courriel dans des fichiers plus anciens. La plus récente est utilisée.${who(personal)}`,
  "date-in-note": ({ file, lines, personal }) =>
    `${file} : une remarque parle d’une absence ou d’un dernier jour (${lineList(lines)}), mais une remarque n’excuse personne ; le nom reste donc sur la liste. Sous « excused until », indiquez le dernier jour de l’absence excusée au format AAAA-MM-JJ, ou « non ». ${MORE_TIME}${who(personal)}`,
  "date-in-note/remark": ({ file, lines, personal }) =>
    `${file} : une remarque ou une ligne barrée peut signaler une excuse, une prolongation ou un départ (${lineList(lines)}), mais ne couvre pas clairement ce qui met ce nom sur la liste. Pour excuser la personne, ajoutez une ligne à contacted.csv avec les jours sous « excused from » et « excused until ». Si elle a quitté le cours, inscrivez-la sous exclude dans classheat.yaml. ${MORE_TIME}${who(personal)}`,
  "odd-excuse/no-start": ({ days, personal }) =>
    `Une excuse n’a pas de premier jour ; elle ne couvre donc que ses ${days} derniers jours, et le nom figure sur la liste. Si elle a commencé plus tôt, indiquez ce jour sous « excused from » dans contacted.csv.${who(personal)}`,
  "odd-excuse/long": ({ personal }) =>
    `Une excuse dure plus de six mois, ou bien au-delà de la fin du cours, et tient le nom hors de la liste jusque-là. Vérifiez son dernier jour, surtout l’année.${who(personal)}`,
  "other-courses-rows": ({ file, lines }) =>
    `${file} : les lignes qui ne correspondent à personne ici sont supposées concerner d’autres cours (${lineList(lines)}).`,
  "other-courses-rows/named": ({ file, lines }) =>
    `${file} : les lignes qui nomment un autre cours ne sont pas utilisées (${lineList(lines, 10)}).`,
  "unmatched-rows/batch": ({ file, lines }) =>
    `${file} : les lignes qui ne correspondent à personne dans les cours traités ne sont pas utilisées (${lineList(lines)}). Écrivez le nom ou l’adresse de courriel comme dans Moodle, ou supprimez la ligne.`,
  "unrelated-sheet": ({ file }) =>
    `${file} ressemble à un tableau de notes, mais peu de ses noms, voire aucun, sont dans ce cours : il n’est pas utilisé. S’il concerne ce cours, donnez les noms complets ou, pour des adresses de courriel, ajoutez le carnet de notes ou la liste des participants.`,
  "ambiguous-rows": ({ file, count, personal }) =>
    `${file} : ${rowsLeftOut(count)}, car le nom figure sur plusieurs lignes ou correspond à plusieurs personnes. Ajoutez une colonne d’adresses de courriel.${who(personal, 10)}`,
  inactive: ({ count, personal }) =>
    `${plural(count, "personne est suspendue ou absente", "personnes sont suspendues ou absentes")} dans la dernière liste de la classe, et ${form(count, "supposée", "supposées")} avoir quitté le cours.${who(personal, 10)}`,
  "inactive/unexplained": ({ file, count, personal }) =>
    `Il manque dans ${file} ${plural(count, "personne", "personnes")} de la classe, et aucun fichier ne montre de départ. ${form(count, "Elle est supposée", "Elles sont supposées")} avoir quitté le cours, et ne ${form(count, "figure", "figurent")} jamais dans la liste. Si c’est faux, exportez de nouveau les notes de tous les participants. Sinon, indiquez les noms sous exclude dans classheat.yaml.${who(personal, 10)}`,
  "not-in-scores/no-gradebook": ({ count, personal }) =>
    `${notInScores(count)} Ajoutez le carnet de notes, qui recense tous les étudiants, ou indiquez les noms sous students dans classheat.yaml.${who(personal)}`,
  "not-in-scores/suspended": ({ count, personal }) =>
    `${notInScores(count)} ${form(count, "Son", "Leur")} inscription a peut-être été suspendue (paramètre : students).${who(personal)}`,
  "only-in-sheet": ({ count, personal }) =>
    `${plural(count, "nom figure", "noms figurent")} dans un tableau de notes, mais dans aucun fichier de Moodle : les clics sont donc inconnus. S’il s’agit d’un surnom ou d’une faute de frappe, corrigez ou ajoutez links dans classheat.yaml. Pour une personne qui n’est jamais venue, ajoutez le carnet de notes.${who(personal)}`,
  staff: ({ count, personal }) =>
    `${plural(count, "personne est écartée comme membre", "personnes sont écartées comme membres")} du personnel (paramètres : staff, students).${who(personal)}`,
  "student-role": ({ role, bySubmissions }) =>
    `Le rôle ${role} est considéré comme le rôle étudiant : c’est celui de la plupart des personnes${bySubmissions ? " qui remettent des travaux" : ""} (paramètre : studentRole).`,
  "unlinked/by-marks": ({ personal }) =>
    `Des homonymes ne sont distingués que par les tests où chacun a une note. Pour en avoir la certitude, ajoutez le rapport Notes d’un test.${who(personal)}`,
  unlinked: ({ count, personal }) =>
    `Les fichiers ne permettent pas de reconnaître ${studentCount(count)} dans le journal : ${form(count, "ses", "leurs")} clics sont inconnus. Les rapports des tests distinguent les homonymes par l’heure de leurs tentatives ; sinon, ajoutez links dans classheat.yaml.${who(personal)}`,
  "unmatched-rows/record": ({ file, count, personal }) => {
    const rows = personal?.map((row) => `${row.who} (ligne ${row.line}${row.several ? ", plusieurs étudiants" : ""})`);
    return `${file} : ${plural(count, "ligne ne désigne", "lignes ne désignent")} pas un étudiant précis. Vérifiez l’orthographe, ou utilisez une adresse de courriel.${naming("Sans correspondance", rows)}`;
  },
  "unmatched-rows/sheet": ({ file, count, personal }) =>
    `${file} : ${rowsLeftOut(count)}, faute de correspondance dans le carnet de notes ou le journal. Vérifiez l’orthographe, ou ajoutez links dans classheat.yaml.${naming("Sans correspondance", personal)}`,
  "unused-setting/links": ({ personal }) =>
    `Une entrée sous links ne correspond à personne dans les fichiers de notes, ou correspond à plusieurs personnes${entryOf(personal)}`,
  "unused-setting/people": ({ codes, personal }) =>
    `Une entrée sous ${codes.setting} ne correspond à personne${entryOf(personal)}`,
  "inactive/second-account": ({ personal }) =>
    `Un compte est tenu pour abandonné et ne figure pas sur la liste, car un autre du même nom a pris sa suite. S’il s’agit de deux personnes, indiquez son adresse sous students dans classheat.yaml. Sinon, indiquez-la sous exclude.${who(personal)}`,
  "unmatched-rows/long-ago": ({ file, lines }) =>
    `${file} : les contacts datés de plus de six mois avant le début du journal ne sont pas utilisés (${lineList(lines)}). Corrigez l’année ou retirez la ligne.`,
  "date-in-note/colour": ({ file }) =>
    `${file} a une légende qui excuse par la couleur, mais les couleurs ne sont pas lues. Écrivez « excusé » ou « désinscrit » dans ces cellules et retirez cette ligne.`,
  "odd-excuse/no-later": ({ file, lines, personal }) =>
    `${file} : la date d’une prolongation n’est pas postérieure à l’échéance de la classe (${lineList(lines)}) ; ce travail n’est donc pas dit manquant. Indiquez la nouvelle échéance ou retirez la ligne.${who(personal)}`,
  "odd-excuse/no-end": ({ file, lines }) =>
    `${file} : une absence n’a pas de dernier jour (${lineList(lines)}) ; elle est donc excusée jusqu’à la fin du journal. Indiquez ce jour au retour de la personne.`,
};
