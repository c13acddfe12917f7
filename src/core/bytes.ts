const CHUNK_LENGTH = 1 << 15;

/** Texts as one run of UTF-8. Joined first, a large file's would take four times the memory of its bytes. */
export function bytesOfAll(texts: Iterable<string>): Buffer {
  const chunks: Buffer[] = [];
  let waiting = "";
  for (const text of texts) {
    waiting += text;
    if (waiting.length < CHUNK_LENGTH) continue;
    chunks.push(Buffer.from(waiting));
    waiting = "";
  }
  return Buffer.concat([...chunks, Buffer.from(waiting)]);
}
