import { noExcuseBeside, RECORD_HEADER, recordLine } from "../../core/record.ts";
import { isoDate, today } from "../../core/time.ts";
import { filled } from "../../messages/figures.ts";
import { html } from "../html.ts";
import type { TicksData } from "../report/ticks.ts";
import { byId } from "./elements.ts";
import { tabStorage } from "./memory.ts";
import { byText } from "./rows.ts";
import { type Tick, TickForm } from "./tick-form.ts";
import { counted } from "./words.ts";

/** By the student's key, which still holds when the report is made again and the page reloaded. */
type Ticks = Map<string, Tick>;

// Unsaved ticks outlive a reload or Back in the tab's own storage, which goes when they are saved or the tab is closed.
// A browser may refuse storage, and then its question on leaving is the only guard.

const recall = (place: string): Ticks => new Map(JSON.parse(tabStorage()?.getItem(place) ?? "[]"));

function remember(place: string, ticks: [string, Tick][]): void {
  if (ticks.length) tabStorage()?.setItem(place, JSON.stringify(ticks));
  else tabStorage()?.removeItem(place);
}

/** Hands the ticks to the browser as a file. Its name has the time, so that it replaces no record in the folder. */
function download(stem: string, ticks: Ticks): string {
  const rows = [...ticks].map(([key, { date, note, excusedUntil }]) => [
    key,
    date,
    note,
    excusedUntil || noExcuseBeside(note),
  ]);
  const text = [RECORD_HEADER, ...rows].map((cells) => `${recordLine(cells)}\n`).join("");
  const link = document.createElement("a");
  link.download = `${stem}-${isoDate(today())}-${new Date().toTimeString().slice(0, 8).replaceAll(":", "")}.csv`;
  link.href = URL.createObjectURL(new Blob(["\uFEFF", text], { type: "text/csv" }));
  link.click();
  return link.download;
}

/** The ticks of one page, and the bar that saves them. */
class Recorder {
  private readonly storage: string;
  private readonly ticks: Ticks;
  private readonly forms = new Map<string, TickForm>();
  private readonly bar = byId("tick-bar") as HTMLElement;
  private readonly others = byId("tick-others") as HTMLDetailsElement;
  private saved: Ticks = new Map();
  private savedAs = "";

  constructor(private readonly data: TicksData) {
    this.storage = `ticks ${data.file} ${location.pathname}`;
    this.ticks = recall(this.storage);
    for (const place of document.querySelectorAll<HTMLElement>("[data-tick]")) {
      const student = data.students[Number(place.dataset.tick)];
      if (student) this.addForm(place, student.key, student.label);
    }
    this.offerOthers();
    for (const key of this.ticks.keys()) this.formFor(key);
    this.bar.querySelector("button")?.addEventListener("click", () => this.save());
    addEventListener("beforeunload", (event) => this.unsaved.length > 0 && event.preventDefault());
    this.show();
  }

  private get unsaved(): [string, Tick][] {
    return [...this.ticks].filter(([key, tick]) => JSON.stringify(tick) !== JSON.stringify(this.saved.get(key)));
  }

  private addForm(place: HTMLElement, key: string, name: string): TickForm {
    const form = new TickForm(place, this.data, name, this.ticks.get(key));
    this.forms.set(key, form);
    place.addEventListener("input", () => {
      if (form.tick) this.ticks.set(key, form.tick);
      else this.ticks.delete(key);
      this.show();
    });
    // The bar that a tick brings up may lie over the fields that it opens.
    form.box.addEventListener("change", () => place.scrollIntoView({ block: "nearest" }));
    place.addEventListener("keydown", ({ key: pressed, isComposing, target }) => {
      const endsNote = pressed === "Enter" && !isComposing && (target as HTMLInputElement).name === "note";
      if (endsNote) this.save();
    });
    return form;
  }

  /** A student's form. Someone who is not on the list gets one below it. */
  private formFor(key: string): TickForm {
    const known = this.forms.get(key);
    if (known) return known;
    const name = this.data.students.find((student) => student.key === key)?.label ?? key;
    this.others.insertAdjacentHTML("beforeend", html`<h3>${name}</h3><div class="tick"></div>`.text);
    this.others.open = true;
    return this.addForm(this.others.lastElementChild as HTMLElement, key, name);
  }

  private offerOthers(): void {
    const menu = this.others.querySelector("select") as HTMLSelectElement;
    const unlisted = this.data.students.filter(({ key }) => !this.forms.has(key));
    for (const { key, label } of unlisted.sort((a, b) => byText(a.label, b.label))) menu.add(new Option(label, key));
    this.others.querySelector("button")?.addEventListener("click", () => {
      if (!menu.value) return menu.focus();
      const { box } = this.formFor(menu.value);
      if (!box.checked) box.click();
      box.focus();
    });
  }

  /** Every tick goes in each file, so a download that was cancelled or replaced loses nothing. */
  private save(): void {
    const [slip] = [...this.forms.values()].flatMap((form) => form.slip ?? []);
    if (slip) {
      slip.field.closest("details")?.setAttribute("open", "");
      slip.field.focus();
      this.say(slip.message);
      return;
    }
    this.savedAs = download(this.data.file, this.ticks);
    this.saved = new Map(this.ticks);
    this.show();
  }

  private say(text: string): void {
    const status = this.bar.querySelector("[role=status]");
    if (status && status.textContent !== text) status.replaceChildren(text);
  }

  private show(): void {
    const { unsaved } = this;
    const { words, forTutor } = this.data;
    remember(this.storage, unsaved);
    this.bar.hidden = !this.ticks.size;
    this.bar.classList.toggle("unsaved", unsaved.length > 0);
    this.bar.querySelector("button")?.replaceChildren(unsaved.length ? words.save : words.saveAgain);
    const saved = filled(forTutor ? words.savedByTutor : words.saved, { file: this.savedAs });
    this.say(unsaved.length ? counted(words.unsaved, unsaved.length) : saved);
  }
}

/** Lets the reader record contacts, on a page that offers it. */
export function startTicks(): void {
  const data = byId("ticks-data");
  if (data) new Recorder(JSON.parse(data.textContent));
}
