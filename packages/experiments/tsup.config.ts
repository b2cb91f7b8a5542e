import { existsSync, readdirSync } from "node:fs";
import { library } from "@outcry/tooling/tsup";

/** Each study's `tasks.ts` is an entry of its own, for threads to import: see src/study-task.ts. */
const taskEntries = readdirSync("src")
  .map((study) => [`${study}-tasks`, `src/${study}/tasks.ts`])
  .filter(([, file]) => existsSync(file));

export default library({
  entry: { index: "src/index.ts", ...Object.fromEntries(taskEntries) },
  shims: true,
  // Every thread loads these, and inlined they take a fraction of the time. zod stays a dependency for its types.
  noExternal: ["zod", "ml-matrix"],
  esbuildOptions(options, { format }) {
    // Threads always load the ES modules.
    if (format === "cjs") options.entryPoints = ["src/index.ts"];
  },
});
