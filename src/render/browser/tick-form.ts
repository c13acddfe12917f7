import { NEAR_LOG, slipIn } from "../../core/record.ts";
import { isoDate, parseIso, today } from "../../core/time.ts";
import { filled } from "../../messages/figures.ts";
import { html } from "../html.ts";
import type { TicksData } from "../report/ticks.ts";

/** What is typed of one contact. Dates are YYYY-MM-DD, or empty. */
export interface Tick {
  note: string;
  date: string;
  excusedUntil: string;
}

const LONGEST_NOTE = 1000;

/** One student's tick box, with the fields that it opens. */
export class TickForm {
  readonly box: HTMLInputElement;
  private readonly fields: Record<keyof Tick, HTMLInputElement>;

  /** `tick` is what was typed before the page was reloaded. */
  constructor(
    place: HTMLElement,
    private readonly data: TicksData,
    private readonly name: string,
    tick?: Tick,
  ) {
    const { words } = data;
    const spoken = filled(words.tickFor, { name });
    const { note, date, excusedUntil } = tick ?? { note: "", date: data.day ?? isoDate(today()), excusedUntil: "" };
    // Without `autocomplete`, a browser keeps what is typed, and offers it on other pages.
    place.innerHTML = html`
      <label class="tick-box"><input type="checkbox" autocomplete="off" aria-label="${spoken}">${words.tick}</label>
      <div class="tick-fields" role="group" aria-label="${name}">
        <label>${words.note}<input name="note" value="${note}" maxlength="${LONGEST_NOTE}" autocomplete="off"></label>
        <label>${words.excusedUntil}<input name="excusedUntil" value="${excusedUntil}" type="date" autocomplete="off"></label>
        <label>${words.date}<input name="date" value="${date}" type="date" autocomplete="off"></label>
      </div>`.text;
    const input = (selector: string): HTMLInputElement => place.querySelector(selector) as HTMLInputElement;
    this.box = input("[type=checkbox]");
    this.box.checked = tick !== undefined;
    this.fields = {
      note: input("[name=note]"),
      date: input("[name=date]"),
      excusedUntil: input("[name=excusedUntil]"),
    };
  }

  get tick(): Tick | null {
    const { note, date, excusedUntil } = this.fields;
    return this.box.checked ? { note: note.value, date: date.value, excusedUntil: excusedUntil.value } : null;
  }

  /** The field whose date cannot be right, with what to say of it. */
  get slip(): { field: HTMLInputElement; message: string } | null {
    if (!this.box.checked) return null;
    const { logFrom, logTo, words } = this.data;
    const { date, excusedUntil } = this.fields;
    const possible = { from: Number(parseIso(logFrom)) - NEAR_LOG, to: Math.max(today(), Number(parseIso(logTo))) };
    // A date that is half typed has no value, and must not pass for no excuse.
    const hasExcuse = excusedUntil.value !== "" || excusedUntil.validity.badInput;
    const dayIn = ({ value }: HTMLInputElement): number => parseIso(value) ?? 0;
    const slip = slipIn(dayIn(date), hasExcuse ? dayIn(excusedUntil) : null, possible);
    const message = filled(slip === "date" ? words.badDate : words.badExcuse, { name: this.name });
    return slip && { field: this.fields[slip], message };
  }
}
