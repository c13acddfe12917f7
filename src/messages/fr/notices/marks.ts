import type { MarkNotices } from "../../../core/notices/marks.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { number, plural } from "../format.ts";
import { cellText, lineList, naming } from "./parts.ts";

export const NAME_IT = "indiquez son nom et son maximum sous quizzes dans classheat.yaml";
export const notUsed = (titles: string[] | undefined): string =>
  naming("Non pris en compte", titles?.map(cellText), Infinity);

export const markNotices: Sentences<MarkNotices> = {
  "not-a-student": ({ file, lines }) =>
    `${file} : ${plural(lines.length, "ligne lue comme une remarque ou un total", "lignes lues comme des remarques ou des totaux")} (${lineList(lines)}).`,
  "odd-score/above-maximum": ({ file, line, score, maximum, personal }) =>
    `${file}:${line} : une note de ${number(score, 5)} dépasse le maximum de ${number(maximum, 5)}. Elle est utilisée telle quelle : vérifiez-la.${naming("Épreuve", personal)}`,
  "odd-score/far-above": ({ file, line, score, next, personal }) =>
    `${file}:${line} : une note de ${number(score, 5)} dépasse de loin la suivante, ${number(next, 5)}. Elle n’est pas utilisée. Corrigez-la ou, si elle est exacte, ${NAME_IT}.${naming("Épreuve", personal)}`,
  "odd-score/percentage": ({ file, lines, personal }) =>
    `${file} : une note et son pourcentage ne concordent pas (${lineList(lines)}), comme si l’un avait été modifié. La note brute est utilisée : vérifiez-la.${naming("Épreuve", personal)}`,
  "rows-above-header": ({ file, count }) =>
    `${file} : au-dessus de l’en-tête, ${plural(count, "ligne contient des notes et n’est pas lue", "lignes contiennent des notes et ne sont pas lues")}. S’il s’agit d’étudiants, placez l’en-tête tout en haut.`,
  "unread-column/no-evidence": ({ file, personal }) =>
    `${file} : rien n’indique que certaines colonnes contiennent des notes ; elles ne comptent donc pas. Si l’une en contient, appelez-la test dans l’en-tête, comme « Test d’optique /20 », ou ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/not-a-mark": ({ file, personal }) =>
    `${file} : certaines colonnes ressemblent à des présences, des réponses d’enquête, des décomptes, des groupes ou des identifiants ; elles ne comptent donc pas. Si l’une contient des notes, ${NAME_IT}. Sinon, supprimez-les, ou indiquez sous ignore un fichier sans notes.${notUsed(personal)}`,
  "unread-column/one-may-be-best": ({ file, personal }) =>
    `${file} : certaines notes sont toutes comprises entre 1 et 6, sans que l’on sache quelle est la meilleure ; elles ne comptent donc pas. Si 1 est la meilleure, écrivez « scales: [[6, 1]] » dans classheat.yaml, la plus mauvaise note en premier. Si ce sont des points, mettez le maximum dans l’en-tête de la colonne, comme « Test 1 /5 », ou ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/total": ({ file, personal }) =>
    `${file} : certaines colonnes se présentent comme des totaux sans être la somme ni la moyenne des notes voisines. Elles ne comptent pas. Si l’une est une épreuve, renommez-la, ou ${NAME_IT}.${notUsed(personal)}`,
  "unread-column/words": ({ file, personal }) =>
    `${file} : certaines notes sont des mots ou des lettres dont l’ordre est inconnu ; elles ne comptent donc pas. Listez-les dans classheat.yaml, de la plus basse à la plus haute, comme « scales: [[F, D, C, B, A]] ».${notUsed(personal)}`,
  "unused-sheet/contacts": ({ file }) =>
    `${file} contient des noms, des dates et des notes, mais rien n’indique que ces personnes ont été contactées. Si c’est le cas, mettez « contacted » dans son nom. Sinon, indiquez-le sous ignore dans classheat.yaml.`,
  "unused-sheet/extensions": ({ file }) =>
    `${file} semble lister des prolongations, mais n’est pas utilisé. Donnez-lui les colonnes Nom, Devoir et Nouvelle échéance, avec une date dans la dernière.`,
  "unused-sheet/hidden": ({ file }) =>
    `${file} est une feuille masquée : ses notes ne sont pas utilisées. Pour les utiliser, affichez-la et enregistrez le classeur.`,
  "unused-sheet/layout": ({ file }) =>
    `${file} nomme des étudiants de ce cours, mais n’est pas utilisé. Les notes demandent une ligne par étudiant et une colonne par test, comme « Test 1 /20 », et les présences une colonne par date. S’il ne contient rien de tel, ajoutez-le sous ignore dans classheat.yaml.`,
  "unused-sheet/nameless": ({ file, lines }) =>
    `${file} : les lignes qui ne nomment personne ne peuvent pas être utilisées (${lineList(lines, 10)}). Mettez le nom sur chaque ligne, ou un libellé comme « Moyenne ».`,
  "unused-sheet/two-names": ({ file, personal }) =>
    `${file} nomme deux étudiants par ligne : on ne sait pas à qui sont les notes, et il n’est pas utilisé. Donnez une ligne à chacun, avec une seule colonne de noms.${naming("Seconde colonne", personal)}`,
  "unused-sheet/worksheet": ({ file }) =>
    `${file} est un formulaire d’évaluation, mais rien n’indique de quel devoir : il n’est pas utilisé. Téléchargez-le de nouveau en gardant le nom donné par Moodle.`,
  "unused-sheet": ({ file }) =>
    `${file} a plusieurs lignes par personne : il n’est pas utilisé. S’il contient des notes, prévoyez une ligne par étudiant et une colonne par épreuve.`,
  "unused-sheet/list": ({ file }) =>
    `${file} nomme quelques personnes de ce cours, mais n’est pas utilisé. Les absences excusées demandent les colonnes Name, From, To et Reason, et les prolongations Student, Assignment et New deadline. Mettez les abandons dans withdrawals.csv, sous Name. Sinon, indiquez-le sous ignore dans classheat.yaml.`,
};
