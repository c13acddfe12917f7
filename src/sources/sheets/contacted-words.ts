/** The words with which teachers head and fill a record of contacts. Headers are compared folded. */

export const DATE_HEADER =
  /^(date|when|day|(last|date|first)?contact(ed)?(on|date)?|dateofcontact|(date)?(emailed|sent|written)(on)?|fecha(de)?(contacto)?|contactad[oa](el)?|(kontakt)?datum|kontaktiert(am)?|datede?u?contact|contactee?le|data(d[eio]cont[a-z]+)?|dato|tarih|日付|連絡日|日期|날짜|дата)$/;

export const NOTE_HEADER =
  /^(not[ae]s?|notiz(en)?|notities?|comment\w*|comentarios?|kommentare?|remarks?|remarques?|bemerkung(en)?|anmerkung(en)?|opmerking(en)?|observa\w+|message|reason|motivo?|motif|grund|details|uwagi|notatka|メモ|備考|备注|메모|примечание|комментарии)$/;

/** In a list of absences, these head the reason too. */
export const REASON_HEADER = /^(why|(absence|leave)?(type|category)|grounds|cause|(absence)?reason(forabsence)?)$/;

/** In a log of messages, these head the note too. */
export const OUTCOME_HEADER = /^(outcome|result|resultado|resultat|ergebnis|summary|reply|response)$/;

/** The first day after an absence. */
export const RETURN_HEADER = /^(date)?(of)?(due|expected|actual(ly)?|came)?(back|return(s|ing|ed)?)(on|date)?$/;

export const EXCUSE_HEADER =
  /excus|exempt|justifi|giustific|dispens|entschuldig|beurlaub|befreit|verontschuldig|vrijgesteld|usprawiedliw|mazeret|免除|公欠|请假|освобожд/;

/** "Away until", "Baja hasta", "Krank bis". */
export const UNTIL_HEADER = /(until|till|through|thru|hasta|bis|jusqu(au|a)?|finoal?|まで)(date)?$|^(ate|tot|до)$/;

/** "Extended to", "Further excused until", "Excused until 2". */
export const FURTHER_HEADER = new RegExp(
  `^(excuse|further)?extended(again)?(to|until|till)?\\d?$|^further(until|till)$|(${EXCUSE_HEADER.source}).*(until|till|hasta|bis|jusquau|ate)\\d?$`,
);

/** A last day that does not say of what. */
export const BARE_END_HEADER =
  /^(date|fecha)?(to|until|till|through|thru|end|lastday|hasta|fin|au|jusqu(au|a)?|bis|ende|ate|finoal?|tot|до|まで)(date)?$/;

/** "Excused from", "Desde", "Beurlaubt ab". */
export const FROM_HEADER =
  /(from|since|start(s|ing)?|begins?|desde|inicio|depuis|debut|apartirde?u?|vanaf|から)(on|date)?$|^(start|begin|firstday)|(^|igt|aubt|freit|krank|send)(von|vom|ab)$|^(excusee?)?du$/;

/** Columns of dates that excuse nobody. */
export const OTHER_DATE_HEADER =
  /follow|repl|respon|answer|next|remind|meet|birth|enrol|seen|access|seguim|antwort|relance/;

/** Columns whose words say nothing of whether an excuse stands, and those that do only if they speak against it. */
export const DETAIL_HEADER = /group|class|course|module|programme|tutor|teacher|by$/;
export const LENGTH_HEADER =
  /^(duration|length|howlong|duracion|duree|dauer|duracao)|^(noof|numberof)?(days|weeks)(off|away|absent)?$/;
export const PROOF_HEADER = /type|code|category|evidence|certificate|proof/;

export const CONTACTS_FILE = /contacted|contactad|contactes|contattat|kontaktiert/;
/** What else teachers call their record, what they call a list of those still to write to, and headers that show it. */
export const CALLED_RECORD =
  /cont[aá]c?t|kontakt|outreach|follow|email|message|calls|phone|intervention|pastoral|support|checkin|tutori|meetings|conversation|record|seguim|suivi|gesprach|連絡|面談/;
export const TO_DO = /to(contact|do|email|call|chase)|schedule|planned/;
/** Headers in a list of addresses, which may be called "contacts" too. */
export const DETAILS = /^(parent|guardian|(tele)?phone|mobile|address)(name|number)?$/;
export const ADDRESS_BOOK = /emergencycontact|contact(details|numbers|info)|nextofkin/;
export const HEADS_CONTACT = /cont[aá]c?t|kontakt|emailed|written|message|連絡/;
export const ABSENCES_FILE = /absen(?!.*follow)|ausenc|abwesen|faltas|欠席/;
export const RECORD_FILE = new RegExp(`${CONTACTS_FILE.source}|excus|entschuldig`);

export const anyWord = (words: string): RegExp => new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})`, "iu");

const EXCUSED = "excused|excusée?|justificad[oa]|dispensad[oa]|giustificat[oa]|entschuldigt|beurlaubt";

export const SAYS_EXCUSED = anyWord(EXCUSED);
export const SAYS_NOT_EXCUSED = anyWord(`(?:not|never|no|non|pas|nicht|não) (?:\\p{L}+ )?(?:${EXCUSED})`);
export const SAYS_AWAY = anyWord(
  `${EXCUSED}|ill|sick|unwell|hospital\\p{L}*|away|absente?|leave|off|bereave\\p{L}+|baja|enferm[oa]|ausente|malade|hôpital|krank\\p{L}*|abwesend|doente|malat[oa]|ziek`,
);
export const SAYS_UNTIL = anyWord("until|till?|through|thru|hasta|bis|jusqu['’]\\p{L}+|até|fino|tot");
export const SAYS_PERIOD = anyWord(
  "(?:day|week|month|semana|día|semaine|jour)s?|fortnight|term|semester|mes(?:es)?|mois|tagen?|wochen?|monate?n?|giorni|settiman[ae]|dagen|weken",
);

/** What a teacher types under "excused until" for someone who is not excused. */
export const NO_EXCUSE = /^(no?|none|not excused|false|non|nein|nee|não)$/i;

/** What a teacher types for the last day of an absence that has not ended. */
export const STILL_AWAY =
  /^(\?+|ongoing|open|tb[acd]|unknown|indefinite(ly)?|(until )?further notice|still (off|away|ill|sick))$/i;
