import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { DecodeStream } from "encoding-sniffer";

const GZIP_FIRST_BYTE = 0x1f;
/** Each piece costs a trip to zlib's thread, and its default of 16 KB makes that the larger part of unzipping. */
const UNZIPPED_CHUNK_BYTES = 256 * 1024;

/** The text of a stream, unzipped if it is gzip, in UTF-8 unless a byte-order mark says otherwise. */
export async function* readText(source: Readable): AsyncGenerator<string> {
  const chunks: AsyncIterableIterator<Buffer> = source[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;
  async function* bytes(): AsyncGenerator<Buffer> {
    yield first.value;
    yield* chunks;
  }
  const unzip = first.value[0] === GZIP_FIRST_BYTE ? [createGunzip({ chunkSize: UNZIPPED_CHUNK_BYTES })] : [];
  const text = new DecodeStream({ transportLayerEncodingLabel: "utf-8" });
  // A failure anywhere in the pipeline also fails the reading of its last stream.
  pipeline([Readable.from(bytes()), ...unzip, text], () => {});
  try {
    yield* text;
  } finally {
    source.destroy();
  }
}
