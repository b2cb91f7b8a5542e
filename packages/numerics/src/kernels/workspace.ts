import { InputError } from "../input-error.js";

const PAGE_BYTES = 65_536;
/** A cache line, which also satisfies SIMD alignment. */
const ALIGNMENT = 64;

/** The most memory that one kernel call may reserve. Callers split larger jobs into pieces. */
export const WORKSPACE_LIMIT_BYTES = 1 << 30;

/**
 * Growing detaches the memory's buffer, after which V8 checks every typed-array access in the thread, at up to half as
 * much again. So the memory starts with room for usual jobs; pages that are never touched take up no physical memory.
 */
const INITIAL_BYTES = 32 << 20;

export const roundUp = (value: number, step: number) => Math.ceil(value / step) * step;

interface ArrayType<View> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
}
type Layout = Record<string, readonly [type: ArrayType<unknown>, length: number]>;
type Views<Arrays extends Layout> = {
  readonly [Name in keyof Arrays]: Arrays[Name][0] extends { readonly prototype: infer View } ? View : never;
};

let sharedMemory: WebAssembly.Memory | undefined;

function memory(): WebAssembly.Memory {
  sharedMemory ??= new WebAssembly.Memory({ initial: INITIAL_BYTES / PAGE_BYTES });
  return sharedMemory;
}

/**
 * Lays out typed arrays in the one memory that all kernels share; an array's `byteOffset` is its pointer.
 * The memory is reused and not cleared, and the arrays are valid only until the next reservation.
 */
export function reserve<const Arrays extends Layout>(arrays: Arrays): Views<Arrays> {
  let end = 0;
  const placed = Object.entries(arrays).map(([name, [type, length]]) => {
    const start = end;
    end += roundUp(length * type.BYTES_PER_ELEMENT, ALIGNMENT);
    return { name, type, start, length };
  });
  if (end > WORKSPACE_LIMIT_BYTES) {
    throw new InputError(`The input needs ${end} bytes of kernel memory; the limit is ${WORKSPACE_LIMIT_BYTES}.`);
  }
  const missingPages = Math.ceil((end - memory().buffer.byteLength) / PAGE_BYTES);
  if (missingPages > 0) memory().grow(missingPages);
  const { buffer } = memory();
  return Object.fromEntries(
    placed.map(({ name, type, start, length }) => [name, new type(buffer, start, length)]),
  ) as Views<Arrays>;
}

/**
 * Returns a function that gives an embedded kernel's exports, compiling it on first use.
 * Kernels share one memory, so they must hold no static data.
 */
export function lazyKernel<Exports>(base64: string): () => Exports {
  let exports: Exports | undefined;
  return () => {
    if (exports === undefined) {
      const module = new WebAssembly.Module(Uint8Array.fromBase64(base64));
      exports = new WebAssembly.Instance(module, { env: { memory: memory() } }).exports as Exports;
    }
    return exports;
  };
}
