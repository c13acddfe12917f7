import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = `\n\n${"=".repeat(80)}\n\n`;

/** A package's heading, and its licence as its makers wrote it. Some name a licence and ship no text of it. */
function licenceOf(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const { name, version, author, repository } = manifest;
  const licence = manifest.license ?? manifest.licenses?.[0]?.type;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && LICENCE_FILE.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), "utf8").trim());
  if (!licence && !texts.length) throw new Error(`${name} states no licence, so it cannot be shipped.`);

  const source = repository?.url ?? repository;
  const byline = `By ${author?.name ?? author ?? `the authors of ${name}`}, under the licence ${licence}.`;
  return {
    heading: `${name} ${version} (${licence ?? "licence below"})${source ? `, source: ${source}` : ""}`,
    text: texts.join("\n\n") || byline,
  };
}

/** The licences of the packages that these files come from. A text that several share is given once. */
export function licencesOf(paths) {
  const folders = new Set(paths.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const headingsByText = new Map();
  for (const { heading, text } of [...folders].sort().map(licenceOf))
    headingsByText.set(text, new Set(headingsByText.get(text)).add(heading));
  const sections = [...headingsByText].map(([text, headings]) => `${[...headings].join("\n")}\n\n${text}`);
  return `${["classheat includes these packages, each under its own licence.", ...sections].join(RULE)}\n`;
}
