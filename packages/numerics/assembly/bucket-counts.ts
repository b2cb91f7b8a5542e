// The sizes of all intersections of sets of rows, by adding up the rows' marks: one bit for each set that holds the row.
// A vector covers 128 sets: set n is bit n / 16 of byte n % 16. A few columns at a time give each row a key, and the
// rows are sorted into buckets by key, so that a row's marks are added once for all of those columns.

/** A row's marks fill one cache line. */
const ROW_BYTES: usize = 64;
/** A bucket lists pointers to rows' marks. It is emptied once it holds 240, soon enough for 8-bit counts. */
const FULL_BYTES: usize = 240 * 4;
/** An odd number of cache lines. */
const BUCKET_BYTES: usize = 17 * 64;

/** Scratch memory holds eight vectors, and then a row of no marks, which pads a bucket. */
const BLANK_ROW: usize = 128;

/** Adds `mark` to each byte of `out` whose code is `state`. */
export function markState(codes: usize, state: i32, mark: i32, count: usize, out: usize): void {
  const wanted = i8x16.splat(state as i8);
  const marks = i8x16.splat(mark as i8);
  for (let at: usize = 0; at < count; at += 16) {
    v128.store(out + at, v128.or(v128.load(out + at), v128.and(i8x16.eq(v128.load(codes + at), wanted), marks)));
  }
}

/** keys += codes × place. No key passes 255, so bytes can be multiplied in pairs. */
export function addDigit(keys: usize, codes: usize, place: i32, count: usize): void {
  const places = i16x8.splat(place as i16);
  for (let at: usize = 0; at < count; at += 16) {
    v128.store(keys + at, i8x16.add(v128.load(keys + at), i16x8.mul(v128.load(codes + at), places)));
  }
}

function sumOf(a: v128, b: v128, c: v128): v128 {
  return v128.xor(a, v128.xor(b, c));
}

function carryOf(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(b, c), v128.and(a, v128.xor(b, c)));
}

/** Counts 128 sets over a multiple of 8 rows, with carry-save adders. Vector n of `planes` gets bit n of each count. */
function countMarks(bucket: usize, end: usize, offset: usize, planes: usize): void {
  let ones = i8x16.splat(0);
  let twos = ones;
  let fours = ones;
  let eights = ones;
  let sixteens = ones;
  let thirtyTwos = ones;
  let sixtyFours = ones;
  let top = ones;
  do {
    let a = v128.load(load<usize>(bucket) + offset);
    let b = v128.load(load<usize>(bucket, 4) + offset);
    let firstTwo = carryOf(ones, a, b);
    ones = sumOf(ones, a, b);
    a = v128.load(load<usize>(bucket, 8) + offset);
    b = v128.load(load<usize>(bucket, 12) + offset);
    let secondTwo = carryOf(ones, a, b);
    ones = sumOf(ones, a, b);
    const firstFour = carryOf(twos, firstTwo, secondTwo);
    twos = sumOf(twos, firstTwo, secondTwo);

    a = v128.load(load<usize>(bucket, 16) + offset);
    b = v128.load(load<usize>(bucket, 20) + offset);
    firstTwo = carryOf(ones, a, b);
    ones = sumOf(ones, a, b);
    a = v128.load(load<usize>(bucket, 24) + offset);
    b = v128.load(load<usize>(bucket, 28) + offset);
    secondTwo = carryOf(ones, a, b);
    ones = sumOf(ones, a, b);
    const secondFour = carryOf(twos, firstTwo, secondTwo);
    twos = sumOf(twos, firstTwo, secondTwo);

    const eight = carryOf(fours, firstFour, secondFour);
    fours = sumOf(fours, firstFour, secondFour);
    const sixteen = v128.and(eights, eight);
    eights = v128.xor(eights, eight);
    const thirtyTwo = v128.and(sixteens, sixteen);
    sixteens = v128.xor(sixteens, sixteen);
    const sixtyFour = v128.and(thirtyTwos, thirtyTwo);
    thirtyTwos = v128.xor(thirtyTwos, thirtyTwo);
    top = v128.or(top, v128.and(sixtyFours, sixtyFour));
    sixtyFours = v128.xor(sixtyFours, sixtyFour);
    bucket += 32;
  } while (bucket < end);
  inline.always(swapBits(ones, sixteens, 4, 0x0f, planes, 64));
  inline.always(swapBits(twos, thirtyTwos, 4, 0x0f, planes + 16, 64));
  inline.always(swapBits(fours, sixtyFours, 4, 0x0f, planes + 32, 64));
  inline.always(swapBits(eights, top, 4, 0x0f, planes + 48, 64));
}

/** Stores two vectors, with the first's bits outside `mask` exchanged for the second's inside it. */
function swapBits(first: v128, second: v128, shift: i32, mask: i8, out: usize, gap: usize): void {
  const changes = v128.and(v128.xor(i16x8.shr_u(first, shift), second), i8x16.splat(mask));
  v128.store(out, v128.xor(first, i16x8.shl(changes, shift)));
  v128.store(out + gap, v128.xor(second, changes));
}

function addBytes(totals: usize, bytes: v128): void {
  v128.store(totals, i16x8.add(v128.load(totals), i16x8.extend_low_i8x16_u(bytes)));
  v128.store(totals, i16x8.add(v128.load(totals, 16), i16x8.extend_high_i8x16_u(bytes)), 16);
}

function addFourPlanes(planes: usize, totals: usize): void {
  inline.always(swapBits(v128.load(planes), v128.load(planes, 32), 2, 0x33, planes, 32));
  inline.always(swapBits(v128.load(planes, 16), v128.load(planes, 48), 2, 0x33, planes + 16, 32));
  inline.always(swapBits(v128.load(planes), v128.load(planes, 16), 1, 0x55, planes, 16));
  inline.always(swapBits(v128.load(planes, 32), v128.load(planes, 48), 1, 0x55, planes + 32, 16));
  inline.always(addBytes(totals, v128.load(planes)));
  inline.always(addBytes(totals + 32, v128.load(planes, 16)));
  inline.always(addBytes(totals + 64, v128.load(planes, 32)));
  inline.always(addBytes(totals + 96, v128.load(planes, 48)));
}

/** Adds a key's bucket to its totals, if it holds at least `leastBytes`. */
function emptyBucket(
  key: usize,
  leastBytes: usize,
  bytes: usize,
  buckets: usize,
  loads: usize,
  scratch: usize,
  totals: usize,
): void {
  const bucket = buckets + key * BUCKET_BYTES;
  let end = bucket + load<usize>(loads + key * 4);
  if (end < bucket + leastBytes) return;
  store<usize>(loads + key * 4, 0);
  for (; end & 31; end += 4) store<usize>(end, scratch + BLANK_ROW);
  for (let offset: usize = 0, out = totals + key * bytes * 16; offset < bytes; offset += 16, out += 256) {
    inline.always(countMarks(bucket, end, offset, scratch));
    inline.always(addFourPlanes(scratch, out));
    inline.always(addFourPlanes(scratch + 64, out + 128));
  }
}

/** Takes the next place in a key's bucket. */
function claim(loads: usize, key: usize): usize {
  const used = load<usize>(loads + key * 4);
  store<usize>(loads + key * 4, used + 4);
  return used;
}

/**
 * Writes to `totals`, key by key, the 16-bit counts of the sets in the first `bytes` of its rows' marks. `bytes` is a
 * multiple of 16. `buckets`, `loads` (the bytes used in each) and the 192 bytes of `scratch` are working memory.
 */
export function sumByKey(
  marks: usize,
  bytes: usize,
  keys: usize,
  rowCount: usize,
  keyCount: usize,
  buckets: usize,
  loads: usize,
  scratch: usize,
  totals: usize,
): void {
  memory.fill(scratch + BLANK_ROW, 0, ROW_BYTES);
  memory.fill(loads, 0, keyCount * 4);
  memory.fill(totals, 0, keyCount * bytes * 16);
  const end = keys + rowCount;
  for (; keys + 4 <= end; keys += 4, marks += 4 * ROW_BYTES) {
    // A processor may hold back a load until it knows where earlier stores go, so four places are found first.
    const four = load<u32>(keys) as usize;
    const a = inline.always(claim(loads, four & 255));
    const b = inline.always(claim(loads, (four >> 8) & 255));
    const c = inline.always(claim(loads, (four >> 16) & 255));
    const d = inline.always(claim(loads, four >> 24));
    store<usize>(buckets + (four & 255) * BUCKET_BYTES + a, marks);
    store<usize>(buckets + ((four >> 8) & 255) * BUCKET_BYTES + b, marks + ROW_BYTES);
    store<usize>(buckets + ((four >> 16) & 255) * BUCKET_BYTES + c, marks + 2 * ROW_BYTES);
    store<usize>(buckets + (four >> 24) * BUCKET_BYTES + d, marks + 3 * ROW_BYTES);
    if (a < FULL_BYTES - 4 && b < FULL_BYTES - 4 && c < FULL_BYTES - 4 && d < FULL_BYTES - 4) continue;
    for (let at = keys; at < keys + 4; at++)
      emptyBucket(load<u8>(at), FULL_BYTES, bytes, buckets, loads, scratch, totals);
  }
  for (; keys < end; keys++, marks += ROW_BYTES) {
    store<usize>(buckets + (load<u8>(keys) as usize) * BUCKET_BYTES + claim(loads, load<u8>(keys)), marks);
  }
  for (let key: usize = 0; key < keyCount; key++) emptyBucket(key, 1, bytes, buckets, loads, scratch, totals);
}

function addWords(sizes: usize, words: v128): void {
  v128.store(sizes, i32x4.add(v128.load(sizes), i32x4.extend_low_i16x8_u(words)));
  v128.store(sizes, i32x4.add(v128.load(sizes, 16), i32x4.extend_high_i16x8_u(words)), 16);
}

/** Adds to the 32-bit `sizes` the totals of every key whose digit at `place`, in base `states`, is `state`. */
export function addState(
  totals: usize,
  bytes: usize,
  keyCount: usize,
  place: usize,
  states: usize,
  state: usize,
  sizes: usize,
): void {
  const keyBytes = bytes * 16;
  const runBytes = place * keyBytes;
  for (let at: usize = 0; at < keyBytes; at += 32) {
    let low = i16x8.splat(0);
    let high = low;
    for (let run = totals + at + state * runBytes; run < totals + keyCount * keyBytes; run += states * runBytes) {
      for (let from = run; from < run + runBytes; from += keyBytes) {
        low = i16x8.add(low, v128.load(from));
        high = i16x8.add(high, v128.load(from, 16));
      }
    }
    addWords(sizes + 2 * at, low);
    addWords(sizes + 2 * at + 32, high);
  }
}
