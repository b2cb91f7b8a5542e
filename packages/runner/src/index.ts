export type { Outcome } from "./batch.js";
export type { ErrorRecord } from "./errors.js";
export { readResults } from "./folder/read-results.js";
export { moduleFiles } from "./modules/compile.js";
export { loadModule } from "./modules/load.js";
export { type ServeOptions, serveQueue } from "./queue/serve-queue.js";
export { type DurableOptions, type DurableSummary, runDurably } from "./run-durably.js";
export { type RunOptions, runTasks } from "./run-tasks.js";
export type {
  Compute,
  Limits,
  ModuleExports,
  Progress,
  RunControls,
  TaskCode,
  TaskContext,
  TaskFunction,
  TaskReference,
  TaskSet,
} from "./task.js";
