import { type JsonFile, readJson } from "@outcry/data";
import { InputError } from "@outcry/numerics";

/** Each kind of JSON file, the key that only it has, and the command that takes it. */
const KINDS = {
  experiment: { noun: "an experiment", key: "groups", command: "run" },
  economy: { noun: "an economy", key: "types", command: "equilibrium" },
  sweep: { noun: "a sweep", key: "design", command: "sweep" },
  calibration: { noun: "a calibration", key: "parameters", command: "calibrate" },
};

export type FileKind = keyof typeof KINDS;

/** Reads JSON, and says so if it is another command's file, where the schema would list every key as unknown. */
export async function readJsonOf(kind: FileKind, file: string): Promise<JsonFile> {
  const json = await readJson(file);
  const has = (key: string) => Object.hasOwn(Object(json.value), key);
  const wanted = KINDS[kind];
  const found = Object.values(KINDS).find(({ key }) => has(key));
  // A sweep that lacks its "design" may have its parameters at the top level.
  if (!found || has(wanted.key) || (kind === "sweep" && found === KINDS.calibration)) return json;
  throw new InputError(
    `${file} is ${found.noun}, for "outcry ${found.command}". Here ${wanted.noun} is needed, which has "${wanted.key}".`,
  );
}
