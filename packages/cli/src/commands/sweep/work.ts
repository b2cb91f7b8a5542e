import { existsSync } from "node:fs";
import { join } from "node:path";
import { checkOutputFolder } from "@outcry/data";
import { runSweep, type Sweep, type SweepOptions } from "@outcry/experiments";
import { InputError } from "@outcry/numerics";
import type { Outcome } from "../../program/command.js";
import { interruptSignal } from "../../terminal/interrupt.js";
import { printable } from "../../terminal/printable.js";
import { endProgress, progressBar } from "../../terminal/progress.js";
import { readStudyFile } from "../shared/study-file.js";
import { counted } from "../shared/wording.js";
import { describeFailure } from "./wording.js";

const TABLE_FILES = ["sweep", "contrasts", "failures"].flatMap((name) => [`${name}.csv`, `${name}.parquet`]);
const RESULT_FILES = ["report.html", "results.json", "manifest.json", "figures", ...TABLE_FILES];
const FAILURES_PRINTED = 5;

/** The results will replace their namesakes, which is right only if an earlier run of a sweep wrote those. */
async function checkFolder(folder: string): Promise<void> {
  await checkOutputFolder(folder, { overwrite: true });
  if (existsSync(join(folder, "run.json"))) return;
  const taken = RESULT_FILES.find((name) => existsSync(join(folder, name)));
  if (taken) throw new InputError(`${folder} holds ${taken}, but no sweep to resume. Choose another --out.`);
}

/** Ctrl-C is caught only once trials are being stored. Until then it ends the process, even if a user's module hangs. */
function controls(): Pick<SweepOptions, "signal" | "onProgress"> {
  const stop = new AbortController();
  const abort = () => stop.abort();
  const draw = progressBar("Trials");
  return {
    signal: stop.signal,
    onProgress(progress) {
      interruptSignal().addEventListener("abort", abort);
      draw(progress);
    },
  };
}

type Flags = Omit<SweepOptions, "folder"> & { readonly out: string; readonly json?: boolean };

export async function work(file: string, { out, json: _json, ...options }: Flags): Promise<Outcome> {
  const { study, inputs } = await readStudyFile<Sweep>("sweep", file);
  await checkFolder(out);
  const result = await runSweep(study, {
    ...options,
    folder: out,
    // A variable that is set to nothing asks for no queue.
    redis: options.redis || undefined,
    ...controls(),
    onNotice: console.error,
  });
  const { failed, total } = result.tasks;
  if (failed > 0) {
    const first = result.failures.slice(0, FAILURES_PRINTED).map((failure) => `\n  ${describeFailure(failure)}`);
    endProgress();
    console.error(
      printable(`error: ${counted(failed, "task")} of ${total} failed; see failures.csv.${first.join("")}`),
    );
    process.exitCode = 1;
  }
  return {
    json: result,
    inputs,
    seed: result.seed,
    present: async () => (await import("./present.js")).present(result, file),
  };
}
