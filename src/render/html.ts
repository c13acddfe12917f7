/** Markup that is safe to write. Only `html` and `trusted` make it, so users' text cannot become markup. */
export class Html {
  constructor(readonly text: string) {}
}

export type Content = Html | string | number | null | undefined | false | readonly Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

function render(content: Content): string {
  if (content instanceof Html) return content.text;
  if (typeof content === "string") return content.replace(/[&<>"']/g, (mark) => ENTITIES[mark]!);
  if (Array.isArray(content)) return content.map(render).join("");
  return typeof content === "number" ? String(content) : "";
}

/** A template whose values are escaped, unless they are `Html` already. Null and false give nothing. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  let text = parts[0]!;
  for (let index = 0; index < values.length; index++) text += render(values[index]) + parts[index + 1];
  return new Html(text);
}

/** For the product's own styles and scripts. */
export const trusted = (text: string): Html => new Html(text);

/** Data for the page's script, which no name can break out of. */
export function jsonScript(data: unknown, id?: string): Html {
  return html`<script type="application/json"${id && html` id="${id}"`}>${trusted(JSON.stringify(data).replace(/</g, "\\u003c"))}</script>`;
}
