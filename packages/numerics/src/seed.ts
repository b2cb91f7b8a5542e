import { sha256 } from "@noble/hashes/sha2.js";
import { checkInteger } from "./checks.js";

/** The seed used wherever a caller gives none, so that every result can be repeated. */
export const DEFAULT_SEED = 1;

/** One step in the path that names a stream, such as `"trial"` or a trial's index. */
export type StreamLabel = string | number;

const encoder = new TextEncoder();
/** Reused, since allocating a key's bytes costs more than hashing them. */
let keyBytes = new Uint8Array(0);

/** Hashes a seed and labels to four words. The generator does no mixing, so raw neighbouring seeds would correlate. */
export function hashKey(seed: number, labels: readonly StreamLabel[]): number[] {
  const key = JSON.stringify([checkInteger("seed", seed), ...labels]);
  // UTF-8 takes at most three bytes for each unit of a string.
  if (keyBytes.length < 3 * key.length) keyBytes = new Uint8Array(3 * key.length);
  const digest = sha256(keyBytes.subarray(0, encoder.encodeInto(key, keyBytes).written));
  const word = (at: number) => (digest[at] << 24) | (digest[at + 1] << 16) | (digest[at + 2] << 8) | digest[at + 3];
  // An all-zero state would repeat zero for ever.
  return [word(0), word(4), word(8), word(12) | 1];
}

/** Derives an independent 53-bit seed from a seed and labels, to hand to a trial, a shuffle or another thread. */
export function deriveSeed(seed: number, ...labels: StreamLabel[]): number {
  const [high, low] = hashKey(seed, labels);
  return (high >>> 11) * 0x1_0000_0000 + (low >>> 0);
}
