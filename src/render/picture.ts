import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { assetPath } from "../core/assets.ts";
import { ClassheatError } from "../core/error.ts";
import { themed } from "./charts/theme.ts";

export const WIDTH = 760;
const EAST_ASIAN = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;
/** Where systems keep fonts for the scripts that the packaged one lacks. */
const SYSTEM_FONTS = [
  "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
  "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
  "/usr/share/fonts/google-noto-cjk/NotoSansCJK-Regular.ttc",
  "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
  ...["msyh.ttc", "malgun.ttf"].map((name) => join(process.env.WINDIR ?? "", "Fonts", name)),
];

export function svgOf(spec: TopLevelSpec): Promise<string> {
  return new View(parse(compile(themed({ ...spec, padding: 16 }, WIDTH, "white")).spec), { renderer: "none" }).toSVG();
}

let loading: Promise<typeof import("@resvg/resvg-wasm")> | undefined;

async function loadRenderer(): Promise<typeof import("@resvg/resvg-wasm")> {
  const resvg = await import("@resvg/resvg-wasm");
  await resvg.initWasm(readFile(assetPath("#dist/assets/index_bg.wasm")));
  return resvg;
}

/** A picture at twice the SVG's size, which is sharp on a slide. */
export async function pngOf(svg: string): Promise<Uint8Array> {
  const extra = EAST_ASIAN.test(svg) ? SYSTEM_FONTS.filter(existsSync) : null;
  if (extra?.length === 0)
    throw new ClassheatError(
      "--figures png: no font was found for the Chinese, Japanese or Korean names. Install Noto Sans CJK, or use --figures svg.",
    );
  const paths = [
    ...["DejaVuSans", "DejaVuSans-Bold"].map((name) => assetPath(`#dist/assets/${name}.ttf`)),
    ...(extra ?? []),
  ];
  loading ??= loadRenderer();
  const [{ Resvg }, fontBuffers] = await Promise.all([loading, Promise.all(paths.map((path) => readFile(path)))]);
  const renderer = new Resvg(svg, {
    fitTo: { mode: "zoom", value: 2 },
    font: { fontBuffers, defaultFontFamily: "DejaVu Sans" },
  });
  const image = renderer.render();
  const png = image.asPng();
  image.free();
  renderer.free();
  return png;
}
