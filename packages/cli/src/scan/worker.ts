import workerpool from "workerpool";
import type { InputFile } from "../input/find-files.ts";
import { packJson } from "../packed-json.ts";
import { type ScanRequest, scanFile } from "./scan-file.ts";

workerpool.worker({
  async scan(file: InputFile, request: ScanRequest): Promise<void> {
    for await (const result of scanFile(file, request)) {
      workerpool.workerEmit(packJson(result));
    }
  },
});
