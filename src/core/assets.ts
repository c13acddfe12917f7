import { createRequire } from "node:module";

/** The path of a file that the build puts in dist/, wherever the product is installed. */
export function assetPath(specifier: `#dist/${string}`): string {
  return createRequire(import.meta.url).resolve(specifier);
}
