import { setTimeout as sleep } from "node:timers/promises";
import { ClassheatError } from "../../../core/error.ts";
import { quoted } from "../../../core/text.ts";

const RETRIES = 2;
const MOST_REDIRECTS = 10;

export interface Request {
  /** Relative to the site's root. */
  path: string;
  /** Makes it a POST. */
  form?: Map<string, string>;
  /** Makes it a POST of JSON. */
  json?: unknown;
  /** It must never be sent twice, as a password must not. */
  once?: boolean;
}

/** An answer after any redirects. Reading `body` keeps the time-out at bay. */
export interface Answer {
  status: number;
  headers: Headers;
  path: string;
  body: AsyncIterable<Uint8Array>;
}

/** A failure that another try may not meet. */
export class PassingFailure extends ClassheatError {}

/** Talks to one site, a request at a time. Cookies and forms go to its origin and nowhere else. */
export class Connection {
  private readonly cookies = new Map<string, string>();

  constructor(
    private readonly root: URL,
    /** How long the site may be silent. */
    private readonly timeoutMs: number,
  ) {}

  /** Takes `name=value`, as a Set-Cookie header starts. */
  keepCookie(cookie: string): void {
    const [, name, value = ""] = /^\s*([^=;\s]+)=([^;]*)/.exec(cookie) ?? [];
    if (name && value && value !== "deleted") this.cookies.set(name, value.trim());
    else if (name) this.cookies.delete(name);
  }

  /** Sends a request and gives what `read` makes of the answer, trying again after a passing failure. */
  async send<T>(request: Request, read: (answer: Answer) => Promise<T>): Promise<T> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.attempt(request, read);
      } catch (error) {
        if (!(error instanceof PassingFailure) || request.once || attempt === RETRIES) throw error;
        await sleep(500 * 3 ** attempt);
      }
    }
  }

  private async attempt<T>(request: Request, read: (answer: Answer) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), this.timeoutMs);
    const failure = (error: unknown, otherwise: string): ClassheatError => {
      // Only the code is shown, since the runtime's own messages can hold addresses and headers.
      const code = (error as { cause?: { code?: string } }).cause?.code ?? "";
      if (/CERT|SSL|TLS|SIGNATURE/.test(code))
        return new ClassheatError(
          `The site's certificate is not trusted (${code}). If your institution has its own authority, set NODE_EXTRA_CA_CERTS to its certificate file.`,
        );
      return new PassingFailure(
        controller.signal.aborted
          ? `The site was silent for ${this.timeoutMs / 1000} seconds. Try later, or raise --timeout.`
          : `${otherwise}${code && ` (${code})`}. Check the address and your connection, and try again.`,
      );
    };
    async function* bodyOf(response: Response): AsyncGenerator<Uint8Array> {
      try {
        for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
          timer.refresh();
          yield chunk;
        }
      } catch (error) {
        throw failure(error, "The download was cut off");
      }
    }

    try {
      let url = new URL(request.path, this.root);
      let body: URLSearchParams | string | undefined = request.form
        ? new URLSearchParams([...request.form])
        : JSON.stringify(request.json);
      for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
        const headers = {
          "user-agent": "classheat",
          cookie: [...this.cookies].map((pair) => pair.join("=")).join("; "),
        };
        const init: RequestInit = {
          method: body ? "POST" : "GET",
          body,
          headers,
          redirect: "manual",
          signal: controller.signal,
        };
        const response = await fetch(url, init).catch((error) =>
          Promise.reject(failure(error, "The site cannot be reached")),
        );
        timer.refresh();
        for (const cookie of response.headers.getSetCookie()) this.keepCookie(cookie);
        const { status } = response;
        if (status >= 500 || status === 429)
          throw new PassingFailure(`The site is busy or down (status ${status}). Try again later.`);
        const location = status >= 300 && status < 400 && response.headers.get("location");
        if (!location)
          return await read({ status, headers: response.headers, path: url.pathname, body: bodyOf(response) });
        await response.body?.cancel();
        url = new URL(location, url);
        body = status >= 307 && !request.once ? body : undefined;
        if (url.origin !== this.root.origin) {
          throw new ClassheatError(
            `The site redirects to another origin, ${quoted(url.host)}, and classheat sends nothing there. If that is your single sign-on page, log in with your browser and use --cookie.`,
          );
        }
      }
      throw new ClassheatError("The site redirects in a circle. Open the course in a browser to see what it wants.");
    } finally {
      clearTimeout(timer);
      controller.abort();
    }
  }
}
