import type { Family } from "./family.js";

/** With fewer departures than this, the bootstrap alone rejects a worthless strategy too often. */
const ENOUGH_DEPARTURES = 50;

/**
 * Whether a member equals the benchmark in most periods, and differs in only a few. Resampling two lucky days can never
 * show that they might have been unlucky. The t statistic of n departures cannot exceed √n, so the stepdown makes such
 * a member pass the normal test too.
 */
export function departsRarely(family: Family, member: number): boolean {
  const { current, reference } = family.space;
  const enough = Math.min(ENOUGH_DEPARTURES, current.length / 2);
  family.write(member);
  let departures = 0;
  for (let period = 0; period < current.length && departures < enough; period++) {
    if (current[period] !== reference[period]) departures++;
  }
  return departures < enough;
}
