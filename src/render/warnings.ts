import type { Notice } from "../core/notices.ts";
import { en, type Messages } from "../messages/catalogue.ts";
import { attributes, type Content, html } from "./html.ts";
import { bullets } from "./html-parts.ts";

/** More warnings than this start folded. */
const MOST_OPEN = 2;

export function warningsBox(warnings: Notice[], { page }: Messages = en): Content {
  if (!warnings.length) return null;
  return html`
    <details class="warnings"${attributes({ open: warnings.length <= MOST_OPEN })}>
      <summary>${page.warnings(warnings.length)}</summary>
      ${bullets(warnings.map(({ message }) => message))}
    </details>`;
}
