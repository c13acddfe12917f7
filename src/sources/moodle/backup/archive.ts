import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { extract } from "tar-stream";
import { ClassheatError } from "../../../core/error.ts";
import { LIMITS } from "../../../core/limits.ts";
import type { InputFile } from "../../files.ts";
import { damaged, oversized } from "./refusals.ts";

const CHUNK_BYTES = 1 << 18;

export interface Entry {
  /** Its path in the archive. Nothing is ever written there. */
  path: string;
  bytes: AsyncIterable<Uint8Array>;
}

/** Makes the check of how many bytes an archive of this size unpacks to. */
function sizeCheck(name: string, size: number): (unpacked: number) => void {
  const plausible = Math.max(LIMITS.backupFreeBytes, size * LIMITS.backupExpansion);
  return (unpacked) => {
    if (unpacked > LIMITS.backupUnpackedBytes)
      throw oversized(name, LIMITS.backupUnpackedBytes / 1e9, "GB when unpacked");
    if (unpacked > plausible) throw oversized(name, LIMITS.backupExpansion, "times its own size when unpacked");
  };
}

/**
 * Shows `visit` each file of a gzipped tar in turn, until it answers "stop". It must take all of an entry's bytes or
 * none. Otherwise the archive is read to its end, where gzip's checksum proves it whole.
 */
export async function eachEntry(
  { path, name }: InputFile,
  visit: (entry: Entry) => Promise<"stop" | "next">,
): Promise<void> {
  const { size } = await stat(path);
  const check = sizeCheck(name, size);
  check(size);
  const tar = extract();
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  async function* counted(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    let unpacked = 0;
    for await (const chunk of chunks) {
      unpacked += chunk.length;
      check(unpacked);
      yield chunk;
    }
  }
  // A failure here destroys `tar`, and so reaches the loop below.
  const feeding = pipeline(
    file,
    createGunzip({ chunkSize: CHUNK_BYTES }),
    counted,
    tar as unknown as NodeJS.WritableStream,
  ).then(
    () => null,
    (error: unknown) => error,
  );
  try {
    for await (const entry of tar) {
      const { header, offset } = entry;
      check(offset + header.size);
      const shown = { path: header.name.replace(/^\.\//, ""), bytes: entry as AsyncIterable<Uint8Array> };
      if (header.type === "file" && (await visit(shown)) === "stop") return;
      entry.resume();
    }
    const failure = await feeding;
    if (failure) throw failure;
  } catch (error) {
    if (error instanceof ClassheatError) throw error;
    tar.destroy();
    const failure = await feeding;
    throw failure instanceof ClassheatError ? failure : damaged(name);
  } finally {
    file.destroy();
  }
}
