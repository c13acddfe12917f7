import { fold } from "../../core/text.ts";
import { wordsOf } from "./mark-words.ts";

// No list of words can read a teacher's sentence. So a text relieves a student only if every word of it is known.

const setOf = (list: string): Set<string> =>
  new Set(
    list
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(fold),
  );

/** A question mark or a symbol may turn a text's meaning round. */
const IN_DOUBT = /[?？¿\p{S}]/u;

/** Makes the test of whether a text is one of some phrases, which commas part. */
export function oneOf(list: string): (text: string) => boolean {
  const known = new Set(list.split(",").map(fold));
  return (text) => !IN_DOUBT.test(text) && known.has(fold(text));
}

/** Makes the test of whether a text has one of the words in `meaning`, and nothing else but words in `beside`. */
function saysOnly(meaning: string, beside: string): (text: string) => boolean {
  const [meant, allowed] = [setOf(meaning), setOf(`${meaning} ${beside}`)];
  return (text) => {
    const words = (text.replace(/['’]s\b/g, "").match(/[\p{L}\p{M}\d]+/gu) ?? []).map(fold);
    return !IN_DOUBT.test(text) && words.some((word) => meant.has(word)) && words.every((word) => allowed.has(word));
  };
}

const LINKS = "a an the is was has on in of from with to for by de del por con em com pour avec mit wegen per";

const GROUNDS = `auth excused exempt exempted exemption authorised authorized justified sick sickness ill illness unwell medical med flu
  covid hospital hospitalised hospitalized surgery doctor doctors dentist injury injured bereavement funeral
  broken compassionate mitigating mitigation extenuating maternity paternity jury
  justificado justificada justificante exento exenta enfermo enferma enfermedad médico médica
  excusé excusée justifié justifiée dispensé dispensée médical malade maladie hospitalisé hospitalisée
  entschuldigt befreit beurlaubt attest krank krankheit krankgeschrieben krankmeldung
  dispensado dispensada isento isenta atestado doente doença giustificato giustificata esonerato esonerata malato malata
  malattia geoorloofd vrijstelling ziek 公欠 免除 病欠 病気 入院 忌引 请假 病假 공결 병결`;
const BESIDE_GROUNDS = `${LINKS} absent absence abs off due note certificate cert letter leave reason reasons grounds
  leg arm wrist ankle abroad circumstances appointment duty family received provided seen approved accepted granted falta ausente ausencia baja
  certificado certificat absente abwesend fehlt ärztliches`;

const namesGrounds = saysOnly(GROUNDS, BESIDE_GROUNDS);
/** Whether a text has no word but those that go with an excuse, as "note seen" has. */
export const fitsExcuse = saysOnly(`${GROUNDS} ${BESIDE_GROUNDS} yes ok`, "");
const isExcusePhrase = oneOf("ex, exc, approved absence, approved leave, on leave, leave of absence, signed off");

/** Whether a text is nothing but words of excuse, as "sick" and "absent - medical note provided" are. */
export const isPlainExcuse = (text: string): boolean => namesGrounds(text) || isExcusePhrase(text);

const LEFT = `withdrawn withdrew wd unenrolled deregistered retirado retirada désinscrit désinscrite démission abgemeldet
  exmatrikuliert desistente desistiu trancado ritirato ritirata uitgeschreven 退学 履修取消 退课 자퇴`;
const COURSE = "student officially course module unit programme program school college university uni curso cours kurs";

const namesLeaving = saysOnly(LEFT, `${LINKS} ${COURSE} class`);
const namesDroppingOut = saysOnly("left dropped quit abandono", `${LINKS} ${COURSE} out`);
/** A date after a word of leaving says only when. */
const WHEN = /\b(\d[\d/.-]*(st|nd|rd|th)?|week|wk|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*)\b/giu;

/** Whoever has dropped in has not left, nor has someone who is withdrawn in class, or whose mark has dropped. */
const STAYS = /\b(dropped (in|by)\b|in (the )?(class|school|college)\b|has dropped\W*$)/i;
const NO_LONGER =
  /^(is )?(no longer (enrolled|registered|a student|(on|in|taking) (the|this|my) (course|module|unit))|not (on|in) (the|this) (course|module|unit) any ?more|w\/d)\W*$/i;

/** Whether a text says only that a student has withdrawn. Among marks, "left" and "dropped" may be about one of them. */
export const isPlainWithdrawal = (text: string): boolean =>
  NO_LONGER.test(text) || (namesLeaving(text.replace(WHEN, "")) && !STAYS.test(text));

/** Whether a remark says only that a student has left the course, as "withdrew on 3 Oct" and "dropped out" do. */
export const isPlainDeparture = (text: string): boolean =>
  isPlainWithdrawal(text) || (namesDroppingOut(text.replace(WHEN, "")) && !isBareLeaving(text) && !STAYS.test(text));

/** These say so only as a status, since a message may be left and a call dropped. */
export const isBareLeaving = oneOf("left, dropped, w");

const namesMove = saysOnly(
  "moved changed switched transferred",
  `${LINKS} other another different class classes group groups section set out`,
);

/** Whether a remark says only that a student now belongs on another sheet, as "moved to another class" does. */
export const isPlainMove = (text: string): boolean =>
  /^no longer in (this|the|my) (class|group|section|set)\W*$/i.test(text) ||
  (!/\bin$|\bfrom\b/i.test(text) && namesMove(text.replace(/(?<=\b(class|group|section|set)) \w{1,3}$/i, "")));

/** Whether a text says only that work came in, as "handed in by email" and "Date received" do. */
export const isPlainHandIn = saysOnly(
  "handed submitted submissions received entregado entregada rendu abgegeben entregue",
  `${LINKS} date work late email emailed paper hand person hard copy offline outside moodle it me my pigeonhole`,
);

const saysSent = saysOnly("emailed sent copy paper email", `${LINKS} it me my work late hard pigeonhole`);

/** Whether a note about a piece of work says only that it came in, or how, as "received 2 Oct" and "emailed it to me" do. */
export function isPlainReceipt(note: string): boolean {
  const text = note.replace(WHEN, "");
  // "Emailed" and "sent an email" may be what the teacher did.
  return isPlainHandIn(text) || (saysSent(text) && /\b(to me|by email|hard copy|on paper)\b/i.test(text));
}

/** Whether a text says only that a student was not there, with no reason. */
export const isPlainAbsence =
  oneOf(`absent, abs, was absent, did not sit, didn't sit, did not attend, not sat, no show, dns,
  missed, missed it, missed the test, ausente, no presentado, absente, abwesend, faltou`);

const namesMarking = saysOnly(
  "unmarked marked mark marking",
  `${LINKS} not yet still rest half be awaiting pending paper script test exam essay part section question second`,
);

/** Whether a text says only that work has yet to be marked. */
export const isPlainlyUnmarked = (text: string): boolean =>
  (namesMarking(text) && /unmarked|not|to (be )?mark|awaiting|pending/i.test(text)) ||
  /^(script )?with (the )?((second|2nd) marker|moderator)$/i.test(text);

/** A name's own words, without a path, an extension, "list", a course's code, a date or a plural ending. */
const subjectOf = (name: string): string =>
  name
    .replace(/^.*\/|\.\w+( \(.*\))?$/g, "")
    .replace(/[_-]/g, " ")
    .replace(/\S*\d\S*|\b(list|log|record|students?|copy)\b/gi, "")
    .trim()
    .replace(/(?<=note|absence|exemption|certificate|withdrawal|leaver|dropout|falta|justificante)s\b/gi, "");

/** Whether a file or a tab is called no more than "sick notes" or "authorised absences". */
export const namesExcuses = (name: string): boolean => isPlainExcuse(subjectOf(name));
const namesForecast = saysOnly(
  "target targets predicted predictions needed forecast projected expected goals if",
  "what grade grades mark marks score scores to pass",
);
/** Whether a file or a tab is called no more than "Targets" or "What if". */
export const namesForecasts = (name: string): boolean => namesForecast(subjectOf(name));

const namesClass = saysOnly("class roster roll participants enrolment enrollment status names", "current course my");
/** Whether a file or a tab is called no more than "class list" or "ENV101 students". */
export const namesWholeClass = (name: string): boolean => !subjectOf(name) || namesClass(subjectOf(name));

/** Words that say only whose or when a table is, or that it is one. */
const WHOSE_OR_WHEN = `${LINKS} and y et und my our new old current final updated sheet book table tab data export form responses
  tracker all whole class classes course module group groups section set year term semester week weeks weekly autumn fall
  spring summer winter january february march april may june july august september october november december jan feb mar apr
  jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday mon tue tues wed thu thur thurs fri am pm lista liste grupo groupe gruppe turma
  clase classe klasse curso alumnos estudiantes élèves schüler alunos`;

/** Whether a name, less its initials and the words of the course's own, has only words that are in `known` or say nothing. */
function namesNothingBut(known: string): (name: string, course: string[]) => boolean {
  const allowed = setOf(`${WHOSE_OR_WHEN} ${known}`);
  return (name, course) => {
    const own = new Set(course.flatMap(wordsOf));
    // Words of a script with no capitals are not parted by spaces, so they cannot be told.
    const words = wordsOf(subjectOf(name).replace(/\p{Lo}+/gu, ""));
    return words.every((word) => word.length < 2 || allowed.has(word) || own.has(word));
  };
}

/** Whether a name says of a list of periods only that they are absences, which "lift passes" does not. */
export const namesOnlyAbsences = namesNothingBut(
  `${GROUNDS} ${BESIDE_GROUNDS} away excuse excuses notes letters days dates time extenuating special consideration
  ausencias faltas bajas justificantes justificaciones justificadas justificados absences justificatifs abwesenheiten
  fehlzeiten entschuldigungen krankmeldungen atteste atestados justificativas assenze requests confirmed
  aceptados aceptadas aprobados aprobadas concedidos acceptés acceptées genehmigt aprovados aprovadas`,
);

/** Whether a name says of a grid of ticks only that it is a register, which "homework register" does not. */
export const namesOnlyClasses = namesNothingBut(
  `register registers attendance absence absences absentees present roll call sign lecture lectures lab labs seminar seminars
  tutorial tutorials workshop workshops practical practicals session sessions lesson lessons asistencia faltas ausencias
  registro clases présence présences appel anwesenheit anwesenheitsliste fehlzeiten fehltage fehlliste presenze assenze
  presença presenças frequência chamada aanwezigheid närvaro`,
);

/** Whether a tab is called by nothing but its place, a group or a date. */
export const saysNothing = (name: string): boolean => namesNothingBut("")(name, []);

/** Whether a name says of a list of dates received only that they are for work, which "appeals" does not. */
export const namesOnlyWork = namesNothingBut(
  `handed hand submitted submission submissions received receipts work late email emailed paper hard copy copies offline outside
  moodle assignment assignments coursework essay essays homework marking missing lab labs reports ins entregas trabajos abgaben rendus`,
);

/** Whether a mark sheet's name has no word but those of the `course` and those that any such sheet may have. */
export const namesOnlyMarks = namesNothingBut(
  `mark marks markbook marksheet grade grades gradebook score scores result results test tests quiz quizzes exam exams paper
  class classroom in written offline typed extra other latest backup version draft master main own teacher record records
  so far mid half midterm coursework assessment assessments continuous make up makeup resit resits late moderated raw
  intake cohort bonus one two three notas calificaciones notes noten voti cijfers`,
);

export const namesHandIns = (name: string): boolean => isPlainHandIn(subjectOf(name));

/** Whether a file, a tab or a column is called no more than "withdrawals" or "Date withdrawn". */
export const namesLeavers = (name: string): boolean =>
  isPlainWithdrawal(
    subjectOf(name)
      .replace(
        /\b(withdrawal|leaver|dropout|drops|dropped( out)?|who (have )?(left|withdrew)|date (left|of leaving)|leaving date|left on)\b/i,
        "withdrawn",
      )
      .replace(/\bdate\b|\?/gi, ""),
  );

/** Over a table or a part of one, "Left" says so too. Over a column, they may have left early. */
export const headsLeavers = (name: string): boolean => namesLeavers(name) || fold(name) === "left";
