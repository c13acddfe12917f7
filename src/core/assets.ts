import { createRequire } from "node:module";

/** The path of an installed file: `#dist/…` for one of the product's own, or a package's. */
export function assetPath(specifier: string): string {
  return createRequire(import.meta.url).resolve(specifier);
}
