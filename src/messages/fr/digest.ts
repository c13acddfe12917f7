import type { DigestNotices } from "../../core/notices/digest.ts";
import type { Sentences } from "../../core/notices/parts.ts";
import type { Messages } from "../catalogue.ts";
import { naming } from "./notices/parts.ts";

export const digest: Messages["digest"] = {
  yourStudents: "Vos étudiants, dans tous leurs cours",
  listed: (listed, students) => `Étudiants à contacter : ${listed} sur ${students}.`,
  leftOut: (courses) => `Non inclus, faute de rapport à jour : ${courses}.`,
  personalData: "Ce message contient des données personnelles. Ne le transférez pas.",
};

export const digestNotices: Sentences<DigestNotices> = {
  "no-digest/anonymised": () =>
    "Aucun résumé n’a été écrit, car le rapport est anonymisé. Relancez sans anonymise pour les obtenir.",
  "no-digest/stale": () =>
    "Aucun résumé n’a été écrit, car le journal est périmé ou n’a pas changé depuis les derniers. Téléchargez-le de nouveau.",
  "no-digest/nobody": () =>
    "Aucun résumé n’a été écrit, car aucun enseignant ni tuteur n’est connu. Téléchargez avec classheat pull, ou indiquez-les sous recipients dans classheat.yaml.",
  "no-digest/in-doubt": ({ personal }) =>
    `Certaines personnes n’ont pas de résumé, car leur rôle ou leurs groupes ne disent pas clairement qui sont leurs étudiants, ou leur adresse est celle d’un étudiant. Vérifiez l’adresse, puis donnez à chacune role (teacher, tutor ou none) ou groups sous recipients dans classheat.yaml.${naming("Qui", personal)}`,
  "no-digest/no-address": ({ personal }) =>
    `Certaines personnes n’ont pas de résumé, car les fichiers ne donnent pas d’adresse de courriel utilisable. Ajoutez-la au tableau qui les nomme, ou sous recipients dans classheat.yaml.${naming("Qui", personal)}`,
  "unmatched-recipient": ({ personal }) =>
    `Certaines entrées de recipients dans classheat.yaml ne désignent aucun enseignant, tuteur ou groupe, et ne sont pas utilisées. Vérifiez l’adresse et les groupes, ou ajoutez role: teacher.${naming("Sans correspondance", personal)}`,
  "unmatched-rows/tutors": ({ file, lines }) =>
    `${file} : les lignes sans étudiant ou sans tuteur ne sont pas utilisées. Indiquez les deux sur chaque ligne, même si des cellules sont fusionnées. Lignes : ${lines.join(", ")}.`,
  "older-tutors": ({ file, newer }) =>
    `${file} n’est pas utilisé, car ${newer} est un tableau de tuteurs plus récent. N’en gardez qu’un.`,
};
