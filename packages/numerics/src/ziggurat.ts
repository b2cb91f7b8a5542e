/** What the method draws from. */
interface Source {
  bits(): number;
  float(): number;
}

const LAYERS = 256;
/** Where the tail begins, and the area of each layer, for that many layers (Marsaglia and Tsang, 2000). */
const TAIL_START = 7.69711747013105;
const LAYER_AREA = (TAIL_START + 1) * Math.exp(-TAIL_START);

/** The widths of equal-area rectangles that cover the density, from the bottom up. The lowest includes the tail. */
function layerWidths(): Float64Array {
  const widths = new Float64Array(LAYERS + 1);
  widths.set([TAIL_START + 1, TAIL_START]);
  for (let layer = 1; layer < LAYERS - 1; layer++) {
    widths[layer + 1] = -Math.log(Math.exp(-widths[layer]) + LAYER_AREA / widths[layer]);
  }
  return widths;
}

const WIDTHS = layerWidths();
const FLOORS = WIDTHS.map((width) => Math.exp(-width));

/**
 * Draws from the exponential distribution with mean 1 by the ziggurat method (Marsaglia and Tsang, 2000). About 98% of
 * draws take one word and no logarithm: its top 8 bits pick a layer, and the other 24 a point along it.
 */
export function drawExponential(source: Source): number {
  const word = source.bits();
  const layer = word >>> 24;
  const point = (((word & 0xff_ffff) + 0.5) / 0x100_0000) * WIDTHS[layer];
  return point < WIDTHS[layer + 1] ? point : drawAtEdge(source, layer, point);
}

/** For a point that the layer above does not cover, so that it may lie outside the density. */
function drawAtEdge(source: Source, layer: number, point: number): number {
  if (layer === 0) return TAIL_START + drawExponential(source);
  const height = FLOORS[layer] + source.float() * (FLOORS[layer + 1] - FLOORS[layer]);
  return height < Math.exp(-point) ? point : drawExponential(source);
}
