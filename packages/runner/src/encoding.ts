import { InputError } from "@outcry/numerics";

const TYPED_ARRAYS = {
  Float64Array,
  Float32Array,
  Int32Array,
  Int16Array,
  Int8Array,
  Uint32Array,
  Uint16Array,
  Uint8Array,
};
type TypedArrayName = keyof typeof TYPED_ARRAYS;

/** What JSON lacks is written as `{ "$": [type, content] }`. */
const TAG = "$";
type Tagged = ["number", string] | ["undefined"] | ["object", [string, unknown][]] | [TypedArrayName, unknown[]];

const tag = (...tagged: [type: string, content?: unknown]) => ({ [TAG]: tagged });

function toJson(value: unknown): unknown {
  if (typeof value === "number") {
    if (Object.is(value, -0)) return tag("number", "-0");
    return Number.isFinite(value) ? value : tag("number", String(value));
  }
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (value === undefined) return tag("undefined");
  if (Array.isArray(value)) return [...value].map(toJson);
  const type = typeof value === "object" ? (Object.getPrototypeOf(value)?.constructor.name ?? "Object") : typeof value;
  if (Object.hasOwn(TYPED_ARRAYS, type)) return tag(type, Array.from(value as Float64Array, toJson));
  if (type !== "Object") throw new InputError(`Only plain data can be stored or queued; got a ${type}.`);
  const entries = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => [key, toJson(item)]);
  return TAG in (value as object) ? tag("object", entries) : Object.fromEntries(entries);
}

function fromEntries(entries: [string, unknown][]): unknown {
  return Object.fromEntries(entries.map(([key, item]) => [key, fromJson(item)]));
}

function fromJson(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(fromJson);
  if (!(TAG in value)) return fromEntries(Object.entries(value));
  const tagged = value[TAG] as Tagged;
  if (tagged[0] === "number") return Number(tagged[1]);
  if (tagged[0] === "undefined") return undefined;
  if (tagged[0] === "object") return fromEntries(tagged[1]);
  return new TYPED_ARRAYS[tagged[0]](tagged[1].map(fromJson) as number[]);
}

/**
 * Writes plain data as one line of JSON, keeping NaN, infinities, -0 and typed arrays.
 * A property whose value is `undefined` is left out.
 */
export function encode(value: unknown): string {
  return JSON.stringify(toJson(value));
}

export function decode(text: string): unknown {
  const value = JSON.parse(text);
  return text.includes(`"${TAG}"`) ? fromJson(value) : value;
}
