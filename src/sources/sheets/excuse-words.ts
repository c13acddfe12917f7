import { fold } from "../../core/text.ts";
import { anyWord } from "./contacted-words.ts";
import { isPlainDeparture, isPlainExcuse, oneOf } from "./plain-words.ts";

/** These say that an excuse was accepted, so they may head a column of ticks. */
const saysExcused = oneOf(`excused, excused absence, excused absences, absence excused, exempt, exempted, authorised,
  authorized, justified, authorised absence, authorized absence, medical certificate, med cert, sick note, doctor's note,
  justificado, justificada, falta justificada, exento, exenta, certificado médico, justificante médico, excusé, excusée,
  justifié, justifiée, absence justifiée, dispensé, dispensée, certificat médical, entschuldigt, befreit, beurlaubt,
  attest, dispensado, dispensada, isento, isenta, atestado, atestado médico, giustificato, giustificata, esonerato,
  esonerata, geoorloofd, vrijstelling, 公欠, 免除, 请假, 공결`);

/** The mark and the words in a cell such as "A (no note)" or "ABS - sick". */
export function annotatedMark(cell: string): { mark: string; words: string } | null {
  const [, mark, words] = /^\s*(\p{L}+)(?:\s*[(,:;]|\s+[-–—]\s)\s*(\p{L}.*)$/u.exec(cell) ?? [];
  return mark && words ? { mark, words } : null;
}

/** Whether a column is headed like "Excused?". */
export const asksIfExcused = (title: string): boolean => saysExcused(title.replace(/[?？¿]|\(?y(es)?\/no?\)?/gi, ""));

const saysYes = oneOf(`y, yes, true, ok, approved, granted, agreed, accepted, confirmed, upheld, sí, aprobado, aprobada,
  concedido, concedida, oui, accordé, accordée, ja, genehmigt, sim, aprovado, aprovada, はい, 承認`);

export const isYes = (text: string): boolean => saysYes(text) || /^[✓✔☑✅1]\uFE0F?$/.test(text.trim());

/** Whether a cell under a header like "Received" says yes, or when. */
export const isConfirmed = (cell: string): boolean =>
  isYes(cell) ||
  /\d/.test(cell) ||
  (/^yes\b/i.test(cell) && !castsDoubt(cell) && !/\b(but|wrong|part\w*|incomplete|blank)\b/i.test(cell));

export const isNo = oneOf(`n, no, none, false, n/a, non, nein, não, refused, rejected, denied, declined, not approved,
  not granted, denegado, denegada, refusé, refusée, abgelehnt, negado, negada`);

const REFUSAL = anyWord(
  [
    "refus\\p{L}*|reject\\p{L}*|denied|declined|turned down|said no|no extension|revoked|rescinded|struck through|^cancell?ed$|^withdrawn$|pending|awaiting|undecided",
    "(?:not|never|\\p{L}+n['’]t)(?: yet| been| be)* (?:grant|approv|agree|accept|allow|confirm|decid)\\p{L}*",
    "(?:denegad|rechazad|negad|recusad|indeferid|rifiutat|respint)[oa]s?|pendientes?|rejetée?s?|abgelehnt|afgewezen",
    "(?:no|non|não|pas|nicht) (?:conce[ds]|aprobad|aprovad|accord|genehmigt)\\p{L}*|却下|不承認",
  ].join("|"),
);

/** The words in a text that may say that a request was not granted, or null. */
export const refusalIn = (text: string): string | null => REFUSAL.exec(text)?.[0] ?? null;

const ASKS_APPROVAL =
  /^ok$|approv|^authori[sz]ed(by|yn)?$|granted|agreed|accepted|decision|aprobad|aprovad|concedid|accord|genehmigt|承認/;
const ASKS_STATUS = /status|outcome|estado|statut|(note|certificate|evidence)(received|seen|provided)$/;
/** "Approved by" and "Date granted" hold a name or a date once the answer is yes. */
const WHO_OR_WHEN = /(by|on|date|por|par|von)$|^(date|fecha)/;

export const asksApproval = (title: string): boolean => ASKS_APPROVAL.test(fold(title));
export const asksDecision = (title: string): boolean => asksApproval(title) || ASKS_STATUS.test(fold(title));

/** Whether a cell under a header that `asksDecision` plainly says yes. */
export function grants(title: string, cell: string): boolean {
  const isSigned = asksApproval(title) && WHO_OR_WHEN.test(fold(title)) && /\d|\p{Lu}.*\p{Lu}/u.test(cell);
  return isYes(cell) || (isSigned && !isNo(cell) && !/^(tb[acd]|pending)$/.test(fold(cell)));
}

const GROUNDS = anyWord(
  [
    "excus\\p{L}*|exempt\\p{L}*|exc|ecs?|ext|mit circs?|waived|authori[sz]ed|(?:approved|agreed) absence|permission|extensions?|extended",
    "defer\\p{L}*|mitigat\\p{L}*|extenuating|special consideration|compassionate|(?<!to )leave|interrupt\\p{L}*|placement|jury",
    "ill|illness|sick\\p{L}*|unwell|(?:hospital|medical|m[eé]dic[oa]|doctor|injur|quarantin|isolat|concuss)\\p{L}*",
    "surgery|operation|accident|broken? \\p{L}+|flu|covid|(?:med\\.? )?cert|certificate|signed off",
    "bereave\\p{L}+|funeral|died|passed away|emergency|[mp]aternity|carer|visa|religious|clash",
    "(?:joined|enrolled|started|arrived) (?:late|on|in|after|week|\\d+)|late (?:joiner|enrol+ment|start\\p{L}*)",
    "withdr[ae]w\\p{L}*|suspended|struck through|transferred|^(?:has )?dropped$|dropp(?:ed|ing) (?:out|the|from|this)|(?:no longer|not) (?:enrolled|registered|attending)|(?:has|have) left|left (?:the|on|in)|^left$|audit\\p{L}*|not required",
    "(?:online|remote|distance) (?:student|learner|only)|attends online|^(?:distance|remote)$|remotely|part.time",
    "(?:other|another|moved|changed|switched|now in|attends)(?: to)?(?: \\p{L}+){0,2} (?:group|section|class|course|module|programme)|^inactive$",
    "(?:justifi|giustific|dispens|enferm|exent|isent|esoner|malad|malat|krank|entschuldig|beurlaub)\\p{L}*",
    "baja|hôpital|attest\\p{L}*|befreit|doente|doença|atestado|ziek\\p{L}*|vrijstelling",
  ].join("|"),
);
const GROUNDS_UNSPACED = /公欠|免除|病欠|病気|入院|忌引|请假|病假|병결|공결/;

/** Whether a note says no more than that its row no longer holds. */
export const isTakenBack = oneOf("cancelled, canceled, revoked, rescinded, void, entered in error, anulada, annulée");

const deniesExcuse = oneOf("not excused, no excuse, not authorised, not authorized, no sick note, no certificate");

/** Whether a text holds a word of excuse, and does not simply deny one. This is only ever grounds for a warning. */
export const speaksOfExcuse = (text: string): boolean =>
  (GROUNDS.test(text) || GROUNDS_UNSPACED.test(text) || isPlainExcuse(text) || isPlainDeparture(text)) &&
  !deniesExcuse(text);

/** Whether a reason holds anything that could mean that its excuse does not stand. */
export const castsDoubt = (reason: string): boolean =>
  !!refusalIn(reason) ||
  /[?？¿]|\b(no|not|non|nicht|não|without|un(excused|authori[sz]ed)|claims?|says)\b/i.test(reason);

/** Whether words confine an excuse to some of its days or hours, as "Thursdays only" and "leaves early" do. */
export const limitsExcuse = (text: string): boolean =>
  /\b(only|every|each|weekly|early|late|min(ute)?s?|mornings|afternoons|(mon|tues|wednes|thurs|fri)days)\b/i.test(text);
