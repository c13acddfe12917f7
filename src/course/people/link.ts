import { at, count, entry, groupBy, leaders, only } from "../../core/collections.ts";
import { startOfMinute, type Time } from "../../core/time.ts";
import type { Log } from "../../sources/moodle/log/events.ts";
import { isGarbled } from "../../sources/people.ts";
import { inMinute, type Submissions } from "../submissions.ts";
import { asciiKey, type Directory, exactKey, looseKey } from "./names.ts";

/** An attempt from a quiz report, placed in the log's terms. */
export interface Sitting {
  module: number;
  started: Time | null;
  finished: Time | null;
}

/** Someone from the score files whose account in the log is sought. */
export interface Seeker {
  name: string | null;
  reversed: string | null;
  sittings: Sitting[];
  scored: boolean;
  account: number | null;
  /** An account has their name, but nothing shows that it is theirs. */
  doubtful: boolean;
  /** The accounts of which one may be theirs, where that is so. */
  candidates?: number[];
  /** Whether the gradebook gives them points in the quiz of this name. */
  hasPointsIn?(quiz: string): boolean;
}

/** A start or finish that the log should show. */
interface Sign {
  module: number;
  minute: Time;
  what: "starts" | "finishes";
}

/** Ties people to the log's accounts: by name where that is unique on both sides, else by attempt times. */
export class Linker {
  /** The names of namesakes whom only their marks tell apart. */
  readonly toldApartByMarks = new Set<string>();
  private readonly claimed = new Set<number>();
  private byMinute: Map<string, number[]> | undefined;
  private readonly withStarts: Set<number>;

  /** Where two accounts share a student's name, one that is `unlikely` (staff, or unenrolled) is passed over. */
  constructor(
    private readonly log: Log,
    private readonly submissions: Submissions,
    readonly unlikely: (account: number) => boolean,
  ) {
    const modules = [...submissions].filter(([, byAccount]) => count(byAccount.values(), (one) => one.starts.length));
    this.withStarts = new Set(modules.map(([module]) => module));
  }

  claim(seeker: Seeker, account: number): void {
    seeker.account = account;
    seeker.doubtful = false;
    this.claimed.add(account);
  }

  get unclaimed(): number[] {
    return [...this.log.accounts.keys()].filter((account) => !this.claimed.has(account));
  }

  link(seekers: Seeker[]): void {
    const { accounts } = this.log;
    const known = new Set(accounts.flatMap(({ names }) => names.map(exactKey)));
    const hits = (form: "name" | "reversed"): number =>
      count(seekers, (seeker) => seeker[form] && known.has(exactKey(seeker[form])));
    const forms = hits("reversed") > hits("name") ? (["reversed", "name"] as const) : (["name", "reversed"] as const);
    const damaged = [...seekers.map(({ name }) => name ?? ""), ...accounts.flatMap(({ names }) => names)].some(
      isGarbled,
    );
    const rounds = [
      { form: forms[0], keyOf: exactKey },
      { form: forms[1], keyOf: exactKey },
      { form: "name" as const, keyOf: looseKey },
      ...(damaged ? [{ form: "name" as const, keyOf: asciiKey }] : []),
    ];

    const contested = new Set<number>();
    for (const { form, keyOf } of rounds) {
      const open = seekers.filter((seeker) => seeker.account === null && !seeker.doubtful && seeker[form]);
      if (!open.length) continue;
      const byKey = new Map<string | null, Set<number>>();
      for (const account of this.unclaimed.filter((free) => !contested.has(free))) {
        for (const name of accounts[account]!.names) entry(byKey, keyOf(name), () => new Set()).add(account);
      }
      for (const [key, namesakes] of groupBy(open, (seeker) => keyOf(seeker[form]!) || null)) {
        const candidates = [...(byKey.get(key) ?? [])].filter((account) => !this.claimed.has(account));
        this.linkNamesakes(namesakes, candidates);
        for (const account of candidates) contested.add(account);
      }
    }
    this.linkByTimes(seekers, null);
  }

  /**
   * Links those whose name in the log has a middle or alternate name too. The account must be the only such one, and
   * fit nobody else. Someone with no score may just never have come, so for them the site must be seen to add names.
   */
  linkLongerNames(seekers: Seeker[], accounts: Directory<number>): void {
    const open = seekers.filter(({ account, doubtful }) => account === null && !doubtful);
    const fitting = open.map((seeker) => ({
      seeker,
      free: accounts.byLongerName(seeker.name).filter((one) => !this.claimed.has(one) && !this.unlikely(one)),
    }));
    const rivals = groupBy(
      fitting.flatMap(({ free }) => free),
      (account) => account,
    );
    const pairs = fitting.flatMap(({ seeker, free }) => {
      const account = only(free);
      if (account === undefined || rivals.get(account)?.length !== 1) return [];
      const isContradicted = this.canCheck(seeker.sittings) && !this.accountsAt(seeker.sittings, free).length;
      return isContradicted ? [] : [{ seeker, account }];
    });
    if (!pairs.length) return;
    for (const { seeker, account } of pairs) if (seeker.scored) this.claim(seeker, account);
    const siteAddsNames =
      pairs.length > 1 ||
      seekers.some(({ name, account }) => account !== null && accounts.byLongerName(name).includes(account));
    if (siteAddsNames) for (const { seeker, account } of pairs) this.claim(seeker, account);
  }

  /** Whether the log should show any of these attempts. */
  canCheck(sittings: Sitting[]): boolean {
    return this.evidence(sittings).length > 0;
  }

  private linkNamesakes(seekers: Seeker[], candidates: number[]): void {
    if (seekers.length > 1 || candidates.length > 1) this.linkByTimes(seekers, candidates);
    const untimed = seekers.filter(({ account }) => account === null);
    if (seekers.length > 1) this.linkFitting(untimed, (seeker) => this.accountsWithQuizzes(seeker, candidates));
    if (untimed.some(({ account }) => account !== null)) this.toldApartByMarks.add(at(untimed, 0).name ?? "");
    const left = seekers.filter((seeker) => seeker.account === null);
    const free = candidates.filter((account) => !this.claimed.has(account));
    const seeker = only(left);
    const account = candidates.length === 1 ? only(free) : only(free.filter((candidate) => !this.unlikely(candidate)));
    const contradicted = candidates.length > 1 && seeker && this.canCheck(seeker.sittings);
    if (seeker && account !== undefined && !contradicted) this.claim(seeker, account);
    else for (const one of left) Object.assign(one, { doubtful: free.length > 0, candidates: free });
  }

  /** Of namesakes' accounts, those that finished every quiz in which this one has points, and any of them finished. */
  private accountsWithQuizzes({ hasPointsIn, sittings }: Seeker, candidates: number[]): number[] {
    if (!hasPointsIn || this.canCheck(sittings)) return [];
    const takers = [...this.submissions]
      .filter(([module]) => at(this.log.modules, module).type === "quiz")
      .filter(([module]) => at(this.log.modules, module).names.some(hasPointsIn))
      .map(([, byAccount]) => candidates.filter((account) => byAccount.get(account)?.finishes.length))
      .filter(({ length }) => length);
    return takers.length ? candidates.filter((account) => takers.every((some) => some.includes(account))) : [];
  }

  private linkByTimes(seekers: Seeker[], among: number[] | null): void {
    this.linkFitting(seekers, ({ sittings }) => this.accountsAt(sittings, among));
  }

  /** Links everyone who fits one free account that fits nobody else. Each link may settle more, so it repeats. */
  linkFitting<T extends Seeker>(seekers: T[], accountsOf: (seeker: T) => number[]): void {
    const open = seekers.filter(({ account }) => account === null);
    const fitting = new Map(open.map((seeker) => [seeker, accountsOf(seeker)]));
    for (let progress = true; progress; ) {
      progress = false;
      const open = [...fitting.keys()].filter((seeker) => seeker.account === null);
      for (const [account, rivals] of groupBy(
        open,
        (seeker) => only(fitting.get(seeker)!.filter((one) => !this.claimed.has(one))) ?? null,
      )) {
        if (rivals.length > 1) continue;
        this.claim(rivals[0]!, account);
        progress = true;
      }
    }
  }

  private evidence(sittings: Sitting[]): Sign[] {
    const covered = (minute: Time | null): minute is Time =>
      minute !== null && this.log.spans.some(({ from, to }) => minute >= startOfMinute(from) && minute <= to);
    const evidence: Sign[] = [];
    for (const { module, started, finished } of sittings) {
      if (covered(started) && this.withStarts.has(module)) evidence.push({ module, minute: started, what: "starts" });
      if (covered(finished)) evidence.push({ module, minute: finished, what: "finishes" });
    }
    return evidence;
  }

  /** The accounts that best fit these attempts, allowing one miss in five. */
  accountsAt(sittings: Sitting[], among: number[] | null): number[] {
    const evidence = this.evidence(sittings);
    if (!evidence.length) return [];
    const rarest = (): number[] =>
      evidence
        .map(({ module, minute, what }) => this.minutes().get(`${what} ${module} ${minute}`) ?? [])
        .filter((accounts) => accounts.length)
        .sort((a, b) => a.length - b.length)
        .slice(0, 2)
        .flat();
    const misses = (account: number): number =>
      count(evidence, ({ module, minute, what }) => {
        const logged = this.submissions.get(module)?.get(account);
        return !logged?.[what].some(inMinute(minute)) && !(what === "finishes" && logged?.automatic);
      });
    const best = leaders(among ?? new Set(rarest()), (account) => -misses(account));
    return best.length && misses(best[0]!) <= evidence.length / 5 ? best : [];
  }

  private minutes(): Map<string, number[]> {
    if (this.byMinute) return this.byMinute;
    this.byMinute = new Map();
    for (const [module, byAccount] of this.submissions) {
      for (const [account, logged] of byAccount) {
        for (const what of ["starts", "finishes"] as const) {
          for (const time of logged[what])
            entry(this.byMinute, `${what} ${module} ${startOfMinute(time)}`, () => []).push(account);
        }
      }
    }
    return this.byMinute;
  }
}
