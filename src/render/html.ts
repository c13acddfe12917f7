import { entry } from "../core/collections.ts";

/** Markup that is safe to write. Only `html` and `trusted` make it, so users' text cannot become markup. */
export class Html {
  constructor(readonly text: string) {}
}

export type Content = Html | string | number | null | undefined | false | readonly Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

const FEW = 16;

/** Joining copies its parts, which pays for a table's many rows, but not for a page's few long sections. */
const joined = (parts: string[]): string =>
  parts.length > FEW ? parts.join("") : parts.reduce((all, part) => all + part, "");

function render(content: Content): string {
  if (content instanceof Html) return content.text;
  if (typeof content === "string")
    return /[&<>"']/.test(content) ? content.replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark) : content;
  if (Array.isArray(content)) return joined(content.map(render));
  return typeof content === "number" ? String(content) : "";
}

const compacted = new WeakMap<TemplateStringsArray, string[]>();

/**
 * A template whose values are escaped, unless they are `Html` already. Null and false give nothing.
 * A line break that is followed by indentation is only there for the reader of the source, and is left out with it.
 */
export function html(template: TemplateStringsArray, ...values: Content[]): Html {
  const parts = entry(compacted, template, () => template.map((part) => part.replace(/\n +/g, "")));
  return new Html(parts.reduce((text, part, index) => text + render(values[index - 1]) + part));
}

/** Attributes for a tag, each with its space before it. True gives the bare name; false and undefined give nothing. */
export function attributes(values: Record<string, string | number | boolean | undefined>): Content {
  return Object.entries(values).map(([name, value]) => {
    if (value === false || value === undefined) return null;
    return value === true ? html` ${name}` : html` ${name}="${value}"`;
  });
}

/** For the product's own styles and scripts. */
export const trusted = (text: string): Html => new Html(text);

/** Data for the page's script, which no name can break out of. */
export function jsonScript(data: unknown, id?: string): Html {
  const json = trusted(JSON.stringify(data).replace(/</g, "\\u003c"));
  return html`<script type="application/json"${attributes({ id })}>${json}</script>`;
}
