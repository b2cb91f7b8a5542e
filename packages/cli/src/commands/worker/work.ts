import { type SweepWorkerOptions, serveSweeps } from "@outcry/experiments";
import { InputError } from "@outcry/numerics";
import type { Outcome } from "../../program/command.js";
import { interruptSignal } from "../../terminal/interrupt.js";
import { MODULE_ENDING } from "../shared/experiment-file.js";

export async function work(userModule: string | undefined, { redis, workers }: SweepWorkerOptions): Promise<Outcome> {
  if (userModule !== undefined && !MODULE_ENDING.test(userModule)) {
    throw new InputError(
      `${userModule} is not a module. A JSON sweep comes through the queue, so name no file for it.`,
    );
  }
  await serveSweeps({ userModule, redis, workers, signal: interruptSignal(), onNotice: console.error });
  return {
    json: { stopped: true },
    inputs: [],
    present: async () => ({ title: "Stopped. Any unfinished trials went back to the queue.", summary: [] }),
  };
}
