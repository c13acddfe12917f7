const CHUNK_LENGTH = 1 << 15;
/** The most bytes of UTF-8 for one unit of a string's length. */
const MOST_BYTES = 3;

/** Texts as one run of UTF-8. Joined first, a large file's would take four times the memory of its bytes. */
export function bytesOfAll(texts: Iterable<string>): Buffer {
  let bytes = Buffer.alloc(0);
  let length = 0;
  let waiting = "";
  const write = (): void => {
    const room = length + MOST_BYTES * waiting.length;
    if (room > bytes.length) {
      // Room that is never written to takes no memory.
      const larger = Buffer.allocUnsafe(Math.max(room, 4 * length));
      bytes.copy(larger, 0, 0, length);
      bytes = larger;
    }
    length += bytes.write(waiting, length);
    waiting = "";
  };
  for (const text of texts) {
    waiting += text;
    if (waiting.length >= CHUNK_LENGTH) write();
  }
  write();
  return bytes.subarray(0, length);
}
