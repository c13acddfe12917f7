import type { Messages } from "../catalogue.ts";
import type { DraftTemplates } from "../draft-parts.ts";

// A date may end in the stop of an abbreviated month, so {last_seen} and {contacted} never end a sentence.
const templates: DraftTemplates = {
  subject: "{course} : je prends de vos nouvelles",
  greeting: "Bonjour {first_name},",
  signature: "Bien cordialement,",

  "never-seen":
    "Il me semble que vous n’avez pas encore pu ouvrir notre cours sur Moodle. {missing} Si vous avez du mal à vous " +
    "connecter, ou si vos projets ont changé, faites-le-moi savoir. Je peux vous indiquer par où commencer.",
  silent:
    "Votre dernière visite dans notre cours sur Moodle remonte au {last_seen}, et je voulais m’assurer que tout va bien. " +
    "{missing} Si vous avez eu un empêchement, dites-le-moi et nous verrons ensemble comment reprendre.",
  "not-handed-in":
    "Je voulais m’assurer que tout va bien. {missing} Si vous avez eu un empêchement, ou si vous avez remis votre " +
    "travail ailleurs, dites-le-moi et nous chercherons une solution.",
  "draft-only":
    "{missing} Si votre travail est prêt, merci de l’ouvrir et de cliquer sur « Envoyer le devoir ». Si Moodle ne le " +
    "permet plus, ou si quelque chose vous bloque, dites-le-moi.",
  absent:
    "J’ai remarqué vos absences en cours ces derniers temps, et je voulais m’assurer que tout va bien. {missing} S’il " +
    "vous est difficile de venir, dites-le-moi et nous verrons ce qui pourrait vous aider.",
  "missed-quizzes":
    "Je voulais m’assurer que tout va bien. {missing} Si vous avez eu un empêchement, dites-le-moi et nous chercherons " +
    "une solution.",
  "low-scores":
    "Les derniers travaux semblent vous avoir donné du mal. Souhaitez-vous que nous en reprenions une partie ensemble ? " +
    "Dites-moi quels points vous paraissent les moins clairs.",
  "reading-low-scores":
    "Je vois que vous consacrez du temps aux ressources du cours, mais cela ne semble pas encore se refléter dans vos " +
    "notes. Changer de méthode pourrait vous aider davantage que d’y passer plus d’heures. Voulez-vous que nous " +
    "reprenions quelques questions ensemble ?",
  "falling-scores":
    "Vos notes étaient meilleures plus tôt dans le semestre, et les derniers travaux semblent avoir été plus difficiles. " +
    "Quelque chose a-t-il changé, ou y a-t-il un point que nous pourrions revoir ensemble ?",
  "qiii-run":
    "Les derniers tests semblent vous avoir donné du mal. Chacun s’appuie sur les ressources déposées sur Moodle, et je " +
    "vous indiquerai volontiers les passages essentiels. Voulez-vous que nous en parlions quelques minutes ?",
  "below-pass":
    "Vous n’avez pas obtenu la note requise pour {work}. Voulez-vous que nous reprenions votre travail ensemble, pour " +
    "voir ce qui vous ferait le plus progresser ?",
  "often-late":
    "J’ai reçu {work} après la date limite, et je voulais savoir comment vous faites face à la charge de travail. Si " +
    "vous rencontrez une difficulté, dites-le-moi et nous nous organiserons en conséquence.",
  "rarely-in":
    "Vos visites dans notre cours sur Moodle ont été rares ces dernières semaines, et je voulais savoir où vous en êtes. " +
    "Si vous rencontrez une difficulté, dites-le-moi et nous définirons ensemble les priorités.",

  "follow-up":
    "Je reviens vers vous après ma prise de contact du {contacted}, pour savoir où vous en êtes. {missing} Même une " +
    "courte réponse me serait utile, et je trouverai volontiers un moment pour en parler.",
  "after-term":
    "Le cours étant terminé, je voulais m’assurer que tout va bien. {missing} Si vous avez eu un empêchement, ou si " +
    "vous souhaitez faire le point sur votre situation et les possibilités qui s’offrent à vous, dites-le-moi.",
  "after-term-follow-up":
    "Après ma prise de contact du {contacted}, je reviens vers vous maintenant que le cours est terminé. {missing} Si " +
    "vous souhaitez faire le point sur votre situation et les possibilités qui s’offrent à vous, dites-le-moi.",

  "missing-assignments": "Parmi les derniers devoirs, je n’ai pas reçu {work}.",
  "missing-drafts": "Pour {work}, Moodle indique que votre travail est resté à l’état de brouillon, sans être remis.",
  "missing-quizzes": "Je n’ai pas de résultat à votre nom pour {work}.",
};

export const drafts: Messages["drafts"] = {
  templates,
  title: "« {title} »",
  guide: {
    opening: [
      "Vos propres mots pour les brouillons. Modifiez le texte sous chaque [heading], puis enregistrez en texte brut (UTF-8).",
      "Un brouillon comprend [greeting], un message et [signature]. Une partie supprimée reprend le texte de classheat.",
      "Les lignes commençant par # sont ignorées. Chaque partie peut utiliser {first_name}, {name} et {course}.",
    ],
    signature: "Ajoutez votre nom.",
    reasons: "Un message par motif. {missing} cite les travaux manquants, s’il y en a.",
    moments:
      "Ces messages remplacent celui du motif pour une personne déjà contactée, et une fois le semestre terminé.",
    missing: "Les phrases qui composent {missing}.",
    also: "Peut aussi utiliser :",
  },
};
