import { isDeepStrictEqual } from "node:util";
import { isLiveObject, type Settings } from "../files/settings.js";
import { type Cells, isSpan } from "./cells.js";
import type { Design } from "./sweep.js";

/** A parameter's value as a table holds it: a list or an object becomes text, and `null` means the base value. */
export type Label = number | string | boolean | null;

export interface SweepParameter {
  readonly path: string;
  /** The type of all its labels. */
  readonly kind: "number" | "text" | "boolean";
  readonly scale: "linear" | "log";
}

/** JSON, with a name in place of each piece of code. */
export function outline(value: unknown): string {
  const isCode = (part: unknown) => typeof part === "function" || isLiveObject(part);
  return JSON.stringify(value, (_key, part) => (isCode(part) ? part.name || "custom" : part));
}

function asText(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  if (isLiveObject(value)) return JSON.parse(outline(value));
  if (!("kind" in value)) return outline(value);
  const { kind, ...options } = value;
  return JSON.parse(outline(kind)) + (Object.keys(options).length > 0 ? ` ${outline(options)}` : "");
}

/** Words values, and numbers any that would otherwise read alike, such as two traders of one name. */
function distinctTexts(): (value: unknown) => string {
  const valuesByText = new Map<string, unknown[]>();
  return (value) => {
    const text = asText(value);
    const alike = valuesByText.getOrInsert(text, []);
    const known = alike.findIndex((other) => isDeepStrictEqual(other, value));
    const number = known < 0 ? alike.push(value) : known + 1;
    return number === 1 ? text : `${text} (${number})`;
  };
}

/** For messages: `rules.tax = 0.01, mechanism = callAuction`. */
export function describeSettings(settings: Settings): string {
  const pairs = Object.entries(settings).map(([path, value]) => `${path} = ${asText(value)}`);
  return pairs.join(", ") || "the base values";
}

function describeParameters(design: Design, { count, paths, settingsAt }: Cells): SweepParameter[] {
  const types = new Map(paths.map((path) => [path, new Set<string>()]));
  for (let cell = 0; cell < count; cell++) {
    for (const [path, value] of Object.entries(settingsAt(cell))) {
      if (value !== undefined) types.get(path)?.add(typeof value);
    }
  }
  return [...types].map(([path, [type, otherType]]) => {
    const values = design.kind === "list" ? [] : design.parameters[path];
    return {
      path,
      kind: otherType === undefined && (type === "number" || type === "boolean") ? type : "text",
      scale: (isSpan(values) && values.scale) || "linear",
    };
  });
}

/** The design's parameters, and each cell's labels by path. */
export function labelCells(design: Design, cells: Cells) {
  const parameters = describeParameters(design, cells);
  const texts = parameters.map(distinctTexts);
  const labels = Array.from({ length: cells.count }, (_, cell): Record<string, Label> => {
    const settings = cells.settingsAt(cell);
    const labelOf = ({ path, kind }: SweepParameter, at: number) =>
      settings[path] === undefined ? null : kind === "text" ? texts[at](settings[path]) : (settings[path] as Label);
    return Object.fromEntries(parameters.map((parameter, at) => [parameter.path, labelOf(parameter, at)]));
  });
  return { parameters, labels };
}
