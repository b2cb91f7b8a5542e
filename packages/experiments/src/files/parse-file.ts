import { describeValue, InputError } from "@outcry/numerics";
import * as z from "zod";

const MOST_PROBLEMS_LISTED = 8;

/** The optional `version` field of a stored format. A file without one is read as version 1. */
export const fileVersion = z
  .literal(1, { error: "this release reads version 1; a newer file needs a newer release" })
  .optional()
  .describe("The version of the file format.");

/** The optional `$schema` field, through which editors find the JSON Schema. */
export const schemaLink = z.string().optional().describe("Where an editor finds this format's JSON Schema.");

/** An object that refuses unknown keys, and says which keys it knows. */
export function strictObject<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys" ? `unknown key; expected one of ${Object.keys(shape).join(", ")}` : undefined,
  });
}

type Path = readonly PropertyKey[];

/** Of a union's failed alternatives, the one that the writer probably meant: it got furthest into the value. */
function closestAlternative(alternatives: readonly (readonly z.core.$ZodIssue[])[]) {
  const isOtherShape = ({ code, path }: z.core.$ZodIssue) =>
    path.length === 0 && ["invalid_type", "invalid_value", "custom"].includes(code);
  const sameShape = alternatives.filter((issues) => !issues.some(isOtherShape));
  return sameShape.sort((a, b) => a.length - b.length)[0];
}

function describeIssue(issue: z.core.$ZodIssue, parent: Path): string[] {
  const path = [...parent, ...issue.path];
  const at = (where: Path, problem: string) => `${z.core.toDotPath(where) || "top level"}: ${problem}`;
  const expectation = ({ message }: z.core.$ZodIssue) => message.replace(/^Invalid input: |, received \w+$/g, "");
  if (issue.code === "unrecognized_keys") return issue.keys.map((key) => at([...path, key], issue.message));
  const found = issue.input === undefined ? "it is missing" : `got ${describeValue(issue.input)}`;
  if (issue.code !== "invalid_union") return [at(path, `${expectation(issue)}; ${found}`)];
  if (issue.errors.length === 0) {
    // No alternative has this `kind`.
    const kind = (issue.input as { kind?: unknown } | undefined)?.kind;
    return [at(path, `${issue.message}; ${kind === undefined ? "it is missing" : `got ${describeValue(kind)}`}`)];
  }
  const closest = closestAlternative(issue.errors);
  if (closest) return closest.flatMap((inner) => describeIssue(inner, path));
  if (issue.message !== "Invalid input") return [at(path, `${issue.message}; ${found}`)];
  const expected = issue.errors.map(([first], index) =>
    expectation(first).replace(index > 0 ? /^expected / : /^$/, ""),
  );
  return [at(path, `${expected.join(" or ")}; ${found}`)];
}

/**
 * Checks the contents of a file against its schema.
 * @param what the kind of file, such as "experiment"
 * @throws InputError that lists each problem with its path and what was expected.
 */
export function parseFile<Schema extends z.ZodType>(what: string, schema: Schema, contents: unknown): z.output<Schema> {
  const result = schema.safeParse(contents, { reportInput: true });
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap((issue) => describeIssue(issue, []));
  const listed = problems.slice(0, MOST_PROBLEMS_LISTED);
  if (problems.length > listed.length) listed.push(`and ${problems.length - listed.length} more`);
  throw new InputError(`The ${what} is not valid:\n${listed.map((problem) => `  ${problem}`).join("\n")}`);
}
