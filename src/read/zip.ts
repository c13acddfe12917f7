import { createInflateRaw, inflateRawSync } from "node:zlib";
import { type Entry, fromBufferPromise, type ZipFile } from "yauzl";

const DEFLATED = 8;
/** The next chunk is unpacked on another core while this one is read. A smaller part is not worth the wait for that. */
const CHUNK_BYTES = 1 << 18;

/** One of the files in a ZIP file. */
export interface Part {
  /** Unpacked, as the ZIP file states it. A part that proves larger is an error. */
  size: number;
  chunks(): AsyncIterable<Buffer>;
}

async function* unpacked(bytes: Buffer, zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const packed = bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
  if (entry.compressionMethod !== DEFLATED) return yield packed;
  if (entry.uncompressedSize <= CHUNK_BYTES) return yield inflateRawSync(packed, { maxOutputLength: CHUNK_BYTES });
  let room = entry.uncompressedSize;
  for await (const chunk of createInflateRaw({ chunkSize: CHUNK_BYTES }).end(packed) as AsyncIterable<Buffer>) {
    room -= chunk.length;
    if (room < 0) throw new RangeError("A part is larger than the ZIP file states.");
    yield chunk;
  }
}

/** The parts of a ZIP file by their paths in lower case, none of them unpacked yet. */
export async function partsOf(bytes: Buffer): Promise<Map<string, Part>> {
  const zip = await fromBufferPromise(bytes, { lazyEntries: true, decodeStrings: false });
  const parts = new Map<string, Part>();
  for await (const entry of zip.eachEntry()) {
    const path = entry.fileNameRaw.toString().replaceAll("\\", "/").toLowerCase();
    parts.set(path, { size: entry.uncompressedSize, chunks: () => unpacked(bytes, zip, entry) });
  }
  return parts;
}
