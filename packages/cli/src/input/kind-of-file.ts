import { open } from "node:fs/promises";

const STARTS = {
  gzip: Buffer.from([0x1f]),
  zstd: Buffer.from([0x28, 0xb5, 0x2f, 0xfd]),
  database: Buffer.from("SQLite format 3\0"),
};

export type KindOfFile = keyof typeof STARTS | "text";

/** What a file's first bytes say that it is. */
export function kindOfBytes(first: Buffer): KindOfFile {
  const found = Object.entries(STARTS).find(([, start]) => start.equals(first.subarray(0, start.length)));
  return (found?.[0] as KindOfFile | undefined) ?? "text";
}

export async function kindOfFile(path: string): Promise<KindOfFile> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(STARTS.database.length)).finally(() => file.close());
  return kindOfBytes(buffer);
}
