import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { DecodeStream } from "encoding-sniffer";
import { Decompress } from "fzstd";
import { kindOfBytes } from "./kind-of-file.ts";

/** Zstandard can shrink text 30,000-fold, so it is unpacked in small pieces. */
const ZSTD_PIECE_BYTES = 4096;
/** Each piece costs a trip to zlib's thread, and its default of 16 KB makes that the larger part of unzipping. */
const UNZIPPED_CHUNK_BYTES = 256 * 1024;

/** The text of a stream, unpacked if it is gzip or Zstandard, in UTF-8 unless a byte-order mark says otherwise. */
export async function* readText(source: Readable): AsyncGenerator<string> {
  const chunks: AsyncIterableIterator<Buffer> = source[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;
  async function* bytes(): AsyncGenerator<Buffer> {
    yield first.value;
    yield* chunks;
  }
  const kind = kindOfBytes(first.value);
  const unzip = kind === "gzip" ? [createGunzip({ chunkSize: UNZIPPED_CHUNK_BYTES })] : [];
  const isZstd = kind === "zstd";
  const text = new DecodeStream({ transportLayerEncodingLabel: "utf-8" });
  // A failure anywhere in the pipeline also fails the reading of its last stream.
  pipeline([Readable.from(isZstd ? unpackZstd(bytes()) : bytes(), { objectMode: false }), ...unzip, text], () => {});
  try {
    yield* text;
  } finally {
    source.destroy();
  }
}

/** Node has Zstandard of its own only from version 22. */
async function* unpackZstd(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const unpacked: Buffer[] = [];
  const decoder = new Decompress((block) => unpacked.push(Buffer.from(block)));
  function push(piece: Uint8Array, isLast: boolean): Buffer[] {
    try {
      decoder.push(piece, isLast);
    } catch (error) {
      throw new Error(`damaged Zstandard data (${(error as Error).message})`);
    }
    return unpacked.splice(0);
  }
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += ZSTD_PIECE_BYTES) {
      yield* push(chunk.subarray(at, at + ZSTD_PIECE_BYTES), false);
    }
  }
  yield* push(new Uint8Array(), true);
}
