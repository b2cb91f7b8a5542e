// Signs of sliding-window votes. See src/kernels/votes/vote-signs.ts for the layout of the arrays.

/**
 * Copies the running totals to the next day's row and adds the day's move. Totals may overflow, since only differences
 * matter. The ring is stored twice over, and the day's own total is given in the second copy, so looking back never wraps.
 */
function countDay(day: i32, keys: usize, moves: usize, totals: usize, rowShift: i32, ring: i32): usize {
  const row = (day << rowShift) & ring;
  const nextRow = ((day + 1) << rowShift) & ring;
  const key = <i32>load<u16>(keys + (day << 1));
  const move = i16x8.splat(<i16>load<i8>(moves + day));
  let offsets = i16x8.sub(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>key));
  for (let at = 0; at < 1 << rowShift; at += 16) {
    const change = v128.and(i16x8.eq(offsets, i16x8.splat(0)), move);
    const next = i16x8.add(v128.load(totals + row + at), change);
    v128.store(totals + nextRow + at, next);
    v128.store(totals + ring + 1 + nextRow + at, next);
    offsets = i16x8.add(offsets, i16x8.splat(8));
  }
  return totals + ring + 1 + row + (key << 1);
}

/** The totals that lie `back` bytes before each of eight addresses. */
function gather(places: usize, back: i32): v128 {
  let lanes = v128.load16_splat(load<usize>(places, 0) - back);
  lanes = v128.load16_lane(load<usize>(places, 4) - back, lanes, 1);
  lanes = v128.load16_lane(load<usize>(places, 8) - back, lanes, 2);
  lanes = v128.load16_lane(load<usize>(places, 12) - back, lanes, 3);
  lanes = v128.load16_lane(load<usize>(places, 16) - back, lanes, 4);
  lanes = v128.load16_lane(load<usize>(places, 20) - back, lanes, 5);
  lanes = v128.load16_lane(load<usize>(places, 24) - back, lanes, 6);
  return v128.load16_lane(load<usize>(places, 28) - back, lanes, 7);
}

/** Turns sixteen bits into sixteen bytes of all ones or all zeros. */
function spread(bits: usize): v128 {
  const bytes = i8x16.swizzle(v128.load16_splat(bits), i32x4(0, 0, 0x01010101, 0x01010101));
  const bitOfByte = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  return i8x16.eq(v128.and(bytes, bitOfByte), bitOfByte);
}

export function voteSigns(
  keys: usize,
  moves: usize,
  warmUp: i32,
  days: i32,
  lengths: usize,
  windows: i32,
  flips: usize,
  onHeads: i32,
  onTails: i32,
  totals: usize,
  rowShift: i32,
  ring: i32,
  places: usize,
  signs: usize,
): void {
  const heads = i8x16.splat(<i8>onHeads);
  const tails = i8x16.splat(<i8>onTails);
  const one = i8x16.splat(1);
  const minusOne = i8x16.splat(-1);
  // Every later row derives from the first, so only its two copies need to agree.
  memory.copy(totals + ring + 1, totals, 1 << rowShift);
  for (let day = 0; day < warmUp; day++) countDay(day, keys, moves, totals, rowShift, ring);
  for (let first = 0; first < days; first += 16) {
    for (let step = 0; step < 16; step++) {
      store<usize>(
        places + (step << 2),
        inline.always(countDay(warmUp + first + step, keys, moves, totals, rowShift, ring)),
      );
    }
    const early = gather(places, 0);
    const late = gather(places + 32, 0);
    for (let window = 0; window < windows; window++) {
      const back = load<i32>(lengths + (window << 2)) << rowShift;
      const votes = i8x16.narrow_i16x8_s(
        i16x8.sub(early, inline.always(gather(places, back))),
        i16x8.sub(late, inline.always(gather(places + 32, back))),
      );
      const sign = i8x16.max_s(i8x16.min_s(votes, one), minusOne);
      const tied = i8x16.eq(votes, i8x16.splat(0));
      const isHeads = inline.always(spread(flips + ((window * days + first) >> 3)));
      const out = signs + 2 * window * days + first;
      v128.store(out, v128.or(sign, v128.and(tied, v128.bitselect(heads, tails, isHeads))));
      v128.store(out + days, v128.or(i8x16.neg(sign), v128.and(tied, v128.bitselect(tails, heads, isHeads))));
    }
  }
}
