import { createWriteStream } from "node:fs";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { ClassheatError } from "../../../core/error.ts";
import { LIMITS, pastLimit } from "../../../core/limits.ts";
import { type Answer, Connection, PassingFailure, type Request } from "./connection.ts";
import { parsePage, type WebPage } from "./web-page.ts";

/** A password login, or the Moodle cookie of a browser that is logged in. */
export type Credentials = { user: string; password: string } | { cookie: string };

/** Moodle answered with one of its error pages. */
export class Denied extends ClassheatError {}

/** Moodle said that the account lacks a permission. */
export class NotPermitted extends Denied {}

/** The session has ended, or was never the account's. */
export class LoginExpired extends ClassheatError {}

/** A light page that every account may open, and no guest. */
const OWN_PAGE = "user/preferences.php";
/** The parameter keeps a site with a login page of its own from redirecting there. */
const LOGIN = "login/index.php?loginredirect=0";
const MOST_PAGE_BYTES = 200e6;
const isLoginPage = (page: WebPage): boolean => page.bodyId === "page-login-index";

async function* capped(body: Answer["body"], most: number, what: string): Answer["body"] {
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > most) throw pastLimit(what, most / 1e6, "MB", "Download a part of it by hand.");
    yield chunk;
  }
}

const pageOf = async ({ body }: Answer): Promise<WebPage> =>
  parsePage(await text(capped(body, MOST_PAGE_BYTES, "A page of the site")));

function fileNameOf(disposition: string): string {
  const [, encoded] = /filename\*=utf-8''([^;]+)/i.exec(disposition) ?? [];
  const [, quotedName, bare] = /filename=(?:"([^"]*)"|([^;]*))/i.exec(disposition) ?? [];
  const name = Buffer.from(encoded ?? quotedName ?? bare ?? "", "latin1").toString();
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** A teacher's logged-in visit to a Moodle site. */
export class Session {
  /** Moodle's token against forged requests, from the latest page. */
  sesskey = "";
  private readonly connection: Connection;
  private kept: { path: string; page: WebPage } | undefined;

  constructor(
    root: URL,
    private readonly credentials: Credentials,
    timeoutSeconds = 300,
  ) {
    this.connection = new Connection(root, timeoutSeconds * 1000);
  }

  async logIn(): Promise<void> {
    const { connection, credentials } = this;
    if ("cookie" in credentials) {
      const cookie = credentials.cookie.trim().replace(/^cookie:\s*/i, "");
      if (!/^[ -~]+$/.test(cookie))
        throw new ClassheatError("That is not a cookie. Give MoodleSession=value, on one line.");
      for (const part of (cookie.includes("=") ? cookie : `MoodleSession=${cookie}`).split(";"))
        connection.keepCookie(part);
      return;
    }
    const loginPage = await connection.send({ path: LOGIN }, pageOf);
    if (!isLoginPage(loginPage))
      throw new ClassheatError(
        "The site did not show Moodle's login page. Check the address; for single sign-on, use --cookie.",
      );
    const token = loginPage.forms.map(({ fields }) => fields.get("logintoken")).find(Boolean) ?? "";
    const form = new Map([
      ["anchor", ""],
      ["logintoken", token],
      ["username", credentials.user],
      ["password", credentials.password],
    ]);
    const landing = await connection.send({ path: LOGIN, form, once: true }, pageOf);
    // The warning that a password will soon expire is at the login page's address too, but has no form.
    if (isLoginPage(landing) && landing.asksForPassword) {
      throw new ClassheatError(
        "Moodle rejected the login. Check the user name and password; for single sign-on, use --cookie.",
      );
    }
  }

  /** Ends a session that classheat began. A browser's own is left as it is. */
  async logOut(): Promise<void> {
    if ("cookie" in this.credentials || !this.sesskey) return;
    await this.connection
      .send({ path: `login/logout.php?sesskey=${this.sesskey}`, once: true }, pageOf)
      .catch(() => null);
  }

  /** Moodle says no with a login page and status 200, or an error page and status 404. */
  private check(page: WebPage, { status, path }: Answer, what: string): WebPage {
    const asksToEnrol = path.endsWith("/enrol/index.php");
    // A site that logs guests in by itself shows no login page when a session ends. It refuses the guest instead.
    const isGuestNow = page.isGuests && ("cookie" in this.credentials || asksToEnrol || status >= 400);
    if (isLoginPage(page) || isGuestNow) {
      throw new LoginExpired(
        `The login expired while asking for ${what}. ${"cookie" in this.credentials ? "Log in with your browser and copy the cookie again." : "Run it again."}`,
      );
    }
    if (asksToEnrol)
      throw new Denied("This account is not enrolled in that course. Check the address, and use a teacher's account.");
    if (/\/(policy\w*\/index|policy|change_password|user\/edit\w*|mfa\/auth)\.php$/.test(path)) {
      throw new ClassheatError(
        "Moodle wants something from this account first, such as agreeing to a policy or a second factor. Log in with a browser, then run it again or use --cookie.",
      );
    }
    const Refusal = page.errorCode === "nopermissions" ? NotPermitted : Denied;
    if (status >= 400)
      throw new Refusal(
        `Moodle refused ${what} (${page.errorCode ?? `status ${status}`}). Check the address, and that this account is a teacher with permission to see it.`,
      );
    // Every page of Moodle's carries the key. A proxy's or firewall's page, which may have status 200, does not.
    if (!page.sesskey)
      throw new Denied(
        `The site sent a page that is not Moodle's in place of ${what}. Open the course in a browser to see why, or try later.`,
      );
    this.sesskey = page.sesskey;
    return page;
  }

  page(what: string, path: string): Promise<WebPage> {
    return this.connection.send({ path }, async (answer) => this.check(await pageOf(answer), answer, what));
  }

  /** As `page`, and kept for a later `pageAgain`, in place of any that was kept before. */
  async pageToKeep(what: string, path: string): Promise<WebPage> {
    this.kept = undefined;
    const page = await this.page(what, path);
    this.kept = { path, page };
    return page;
  }

  /** The page that was kept from this path, once. Otherwise it is asked for. */
  async pageAgain(what: string, path: string): Promise<WebPage> {
    const { kept } = this;
    this.kept = undefined;
    return kept?.path === path ? kept.page : this.page(what, path);
  }

  /** Fails unless the site is up and the account is logged in. It also gets the key that `call` needs. */
  async confirm(): Promise<void> {
    await this.page("the account's courses", OWN_PAGE);
  }

  /** Calls the functions that Moodle's own pages do, which need no web services, and gives their replies in order. */
  call(what: string, calls: Record<string, object>): Promise<unknown[]> {
    const json = Object.entries(calls).map(([methodname, args], index) => ({ index, methodname, args }));
    return this.connection.send({ path: `lib/ajax/service.php?sesskey=${this.sesskey}`, json }, async ({ body }) => {
      const reply = await text(capped(body, MOST_PAGE_BYTES, "A page of the site"));
      const replies = await Promise.resolve(reply)
        .then(JSON.parse)
        .catch(() => null);
      if (!Array.isArray(replies) || replies.some((one) => one?.error !== false))
        throw new Denied(`Moodle did not give ${what}, which needs version 4.0 or later.`);
      return replies.map(({ data }) => data);
    });
  }

  /** Saves a download to `target`, and gives the name that Moodle offers for it. `isWhole` is asked of the saved file. */
  download(
    what: string,
    request: Request,
    target: string,
    isWhole: (path: string) => Promise<boolean>,
  ): Promise<string> {
    return this.connection.send(request, async (answer) => {
      const disposition = answer.headers.get("content-disposition") ?? "";
      if (answer.status !== 200 || !/^attachment/i.test(disposition)) {
        this.check(await pageOf(answer), answer, what);
        throw new Denied(`Moodle sent a page in place of ${what}. Try that download in a browser, to see why.`);
      }
      await pipeline(capped(answer.body, LIMITS.csvBytes, what), createWriteStream(target, { mode: 0o600 }));
      if (!(await isWhole(target))) throw new PassingFailure(`The download of ${what} was cut off. Try again later.`);
      return fileNameOf(disposition);
    });
  }
}
