import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { es } from "../messages/es/index.ts";
import { readSettingsFile } from "../settings/file.ts";
import { classheat, fixture, folder, ROOT } from "../testing/run.ts";
import { COMMANDS } from "./commands.ts";
import { mannersFlags } from "./flags.ts";
import { RESEARCH_COMMANDS } from "./research-commands.ts";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
/** Lines whose flags are another program's. */
const OTHER_PROGRAMS = /(npm|node|psql|systemctl) [^`\n]*/g;

const textOf = (page) => readFileSync(join(ROOT, page), "utf8");
const captured = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const blocksOf = (page, language) => captured(textOf(page), new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"));
const proseOf = (page) => textOf(page).replace(/^```.*?^```/gms, "");
const anchorsOf = (page) =>
  captured(proseOf(page), /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );

describe.each(PAGES)("%s", (page) => {
  const examples = blocksOf(page, "sh").flatMap((block) => captured(block, /^classheat (.*)$/gm));
  if (examples.length)
    describe("runs classheat", () => {
      const cwd = folder();
      // A copy, because init writes beside the downloads.
      beforeAll(() => cpSync(fixture(), join(cwd, "fixtures"), { recursive: true }));

      test.each(examples)("%s", (example) => {
        const words = example.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
        const { status, stderr } = classheat(words, { cwd });
        expect({ status, stderr }).toMatchObject({ status: 0 });
      });
    });

  test("links to files and headings that exist", () => {
    const broken = captured(proseOf(page), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
      const [path, anchor] = link.split("#");
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  test("names only flags that some command's help lists", () => {
    const options = [...COMMANDS, ...RESEARCH_COMMANDS].flatMap(({ flags }) => flags()).concat(mannersFlags());
    const known = ["--help", "--version", ...options.filter(({ hidden }) => !hidden).map(({ long }) => long)];
    const named = captured(textOf(page).replace(OTHER_PROGRAMS, ""), /[\s`](--[a-z][a-z-]*)/g);
    expect(named.filter((flag) => !known.includes(flag))).toEqual([]);
  });
});

test.each(PAGES.flatMap((page) => blocksOf(page, "yaml").map((yaml) => [page, yaml])))(
  "the settings shown in %s are valid",
  async (_, yaml) => {
    const path = join(folder({ "classheat.yaml": yaml }), "classheat.yaml");
    expect(await readSettingsFile(path)).not.toEqual({});
  },
);

test("the Spanish guide uses the labels that the Spanish report prints", () => {
  // Bold words that end in a colon or a full stop are the guide's own, as are those of its table.
  const prose = textOf("docs/es/informe.md").replace(/^\|.*/gm, "").replace(/\s+/g, " ");
  const labels = captured(prose, /\*\*(.+?)\*\*/g).filter((words) => !/[:.]$/.test(words));
  const catalogue = JSON.stringify(es);
  expect(labels).toContain("Redactar un mensaje");
  expect(labels.filter((label) => !catalogue.includes(label))).toEqual([]);
});
