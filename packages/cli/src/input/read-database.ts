import { constants, existsSync } from "node:fs";
import { chmod, copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Database } from "../formats/format.ts";
import { FORMATS } from "../formats/index.ts";
import type { JsonValue } from "./json-values.ts";

/**
 * Yields the runs in a SQLite database, each as a JSON file would hold it. It reads a copy: this build of SQLite, which
 * needs no compiler, can read the latest writes only from a database that it has to itself.
 */
export async function* readDatabase(path: string): AsyncGenerator<JsonValue> {
  const { default: sqlite } = await import("node-sqlite3-wasm");
  const folder = await mkdtemp(join(tmpdir(), "unloop-"));
  const copy = join(folder, "copy.db");
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true });
  let connection: InstanceType<typeof sqlite.Database> | undefined;
  try {
    await copyFile(path, copy, constants.COPYFILE_FICLONE);
    if (existsSync(`${path}-wal`)) await copyFile(`${path}-wal`, `${copy}-wal`, constants.COPYFILE_FICLONE);
    await Promise.all([copy, `${copy}-wal`].filter(existsSync).map((file) => chmod(file, 0o600)));
    const opened = new sqlite.Database(copy);
    connection = opened;
    opened.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA temp_store = MEMORY");
    const tables = opened.all("SELECT name FROM sqlite_master WHERE type = 'table'").map(({ name }) => name);
    // SQLite has the files open now. Removed at once, they are not left behind if the scan is interrupted.
    await remove().catch(() => {});

    const database: Database = {
      hasTable: (name) => tables.includes(name),
      rows: (query, ...values) => opened.all(query, values as string[]),
    };
    for (const format of FORMATS) for (const value of format.runsIn?.(database) ?? []) yield { value, line: 0 };
  } finally {
    connection?.close();
    await remove();
  }
}
