import type { OutputNotices } from "../../../core/notices/output.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { form, list, plural } from "../format.ts";

export const outputNotices: Sentences<OutputNotices> = {
  "edited-output": ({ copies }) =>
    `${form(copies.length, "Un fichier remplacé par ce rapport contient", "Des fichiers remplacés par ce rapport contiennent")} des modifications qui sont peut-être les vôtres. Vous retrouverez votre travail dans ${list(copies)}.`,
  "edited-output/may-name": ({ folder }) =>
    `Les fichiers que vous avez modifiés sont conservés dans le dossier ${folder}, à côté de ce rapport, et peuvent contenir de vrais noms. Déplacez ce dossier avant de partager le rapport.`,
  "edited-output/other-files": ({ count }) =>
    `Le dossier de ce rapport contient aussi ${plural(count, "autre fichier ou dossier", "autres fichiers ou dossiers")}, où peuvent figurer de vrais noms. Déplacez ce qui n’est pas du rapport avant de partager le dossier.`,
  "edited-output/left-behind": ({ parent }) =>
    `Le rapport précédent de ce cours a été supprimé, mais des fichiers modifiés par vous ou encore ouverts restent dans son dossier, dans ${parent}. Ils peuvent contenir de vrais noms : déplacez-les avant de partager ${parent}.`,
  "output-in-use": ({ file, anonymised }) =>
    `${file} est ouvert dans un autre programme : c’est donc encore l’ancienne version${anonymised ? ", qui peut contenir de vrais noms" : ""}. Tout le reste a été écrit. Fermez-le et relancez la commande.`,
};
