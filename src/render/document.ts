import { readFileSync } from "node:fs";
import { assetPath } from "../core/assets.ts";
import { entry } from "../core/collections.ts";
import { PRODUCT } from "../core/product.ts";
import { en, type Messages } from "../messages/catalogue.ts";
import { pageWords } from "../messages/page-words.ts";
import { HEAT_STEPS, QUADRANT_STYLE } from "./cell-style.ts";
import { type Content, type Html, html, jsonScript, trusted } from "./html.ts";

const assets = new Map<string, Html>();
const asset = (name: string): Html =>
  entry(assets, name, () => trusted(readFileSync(assetPath(`#dist/page/${name}`), "utf8")));

const COLOURS = trusted(
  [...Object.entries(QUADRANT_STYLE), ...HEAT_STEPS.map((step, index) => [`h${index}`, step] as const)]
    .map(([name, { fill, ink }]) => `.${name}{--fill:${fill};--on:${ink}}`)
    .join(""),
);

const POLICY = trusted(
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' 'unsafe-eval'; img-src data:",
);

export interface Page {
  title: string;
  /** The small line above the title. */
  kicker: string;
  /** The finding, in a sentence or two. */
  standfirst: Content;
  dateline?: Content;
  body: Content;
  /** False for a page that needs no charts or controls. */
  scripted?: boolean;
}

/** One self-contained page in the product's style. Its policy forbids every network request. */
export function documentOf(page: Page, messages: Messages = en): string {
  const { title, kicker, standfirst, dateline, body, scripted = true } = page;
  return html`<!doctype html>
<html lang="${messages.language}">
<head>
<meta charset="utf-8">
<meta name="generator" content="${PRODUCT}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${title} · ${kicker}</title>
<style>${asset("style.css")}${COLOURS}</style>
${scripted && html`<script>document.documentElement.className="js"</script>`}
</head>
<body>
<header class="masthead">
<p class="kicker">${kicker}</p>
<h1>${title}</h1>
<p class="standfirst">${standfirst}</p>
${dateline && html`<p class="dateline">${dateline}</p>`}
</header>
<main>${body}</main>
<footer><p>${messages.page.footer}</p></footer>
${scripted && html`${jsonScript(pageWords(messages), "words")}<script>${asset("main.js")}</script>`}
</body>
</html>
`.text;
}
