import { checkChoice, checkInteger, InputError } from "@outcry/numerics";
import { jointPositions, opinionOf, WEIGHTINGS, type Weighting } from "../agents/opinions.js";
import { modelGrid } from "../models/grid.js";
import { checkModels, GAMES, type Model, type ModelLike } from "../models/model.js";
import { modelPositions } from "../positions/model-positions.js";
import { returnsIn, type Span } from "../positions/span.js";
import { checkTies, type TieOptions } from "../positions/ties.js";
import { type CostOptions, checkCost } from "./costs.js";
import { RunningScore } from "./running-score.js";

/** How to choose what to trade. The highest Sharpe ratio after costs wins; among equals, the earlier in `models`. */
export interface SelectionOptions extends TieOptions, CostOptions {
  /** The candidates. Default: the 2,000 of `modelGrid()`. */
  readonly models?: readonly ModelLike[];
  /** One `"model"` (the default), or a `"pair"`: a majority and a minority model that trade as an ensemble. */
  readonly choose?: "model" | "pair";
  /**
   * For pairs: try every pairing of this many of the best models of each game, up to 100. Default 1, which joins the
   * best of each, as Fievet and Sornette (2018) do.
   */
  readonly shortlist?: number;
  /** For pairs. Default `"samplesPerLeaf"`. */
  readonly weighting?: Weighting;
}

export const SELECTION_OPTIONS = ["models", "choose", "shortlist", "weighting"] as const;

export function checkSelection(options: SelectionOptions) {
  const { models = modelGrid(), choose = "model", shortlist = 1, weighting = "samplesPerLeaf" } = options;
  const candidates = checkModels("models", models);
  const isPair = checkChoice("choose", choose, ["model", "pair"]) === "pair";
  for (const name of ["shortlist", "weighting"] as const) {
    if (!isPair && options[name] !== undefined) {
      throw new InputError(`${name} needs choose: "pair"; got ${options[name]} with choose: "model".`);
    }
  }
  const pools = isPair ? GAMES.map((game) => candidates.filter((model) => model.game === game)) : [candidates];
  if (pools.some((pool) => pool.length === 0)) {
    throw new InputError(`models must hold both games to form a pair; got only ${candidates[0].game} models.`);
  }
  return {
    candidates,
    pools,
    shortlist: checkInteger("shortlist", shortlist, { min: 1, max: 100 }),
    weighting: checkChoice("weighting", weighting, WEIGHTINGS),
    cost: checkCost(options),
    ties: checkTies(options),
    tieOptions: { ties: options.ties, seed: options.seed },
  };
}

export type Selection = ReturnType<typeof checkSelection>;

interface Entry {
  readonly model: Model;
  readonly score: number;
}

/** Places `entry` among at most `room` leaders, best first, and returns the score that the next must beat. */
function admit(leaders: Entry[], entry: Entry, room: number): number {
  leaders.splice(leaders.findLastIndex(({ score }) => score >= entry.score) + 1, 0, entry);
  if (leaders.length > room) leaders.pop();
  return leaders.length === room ? leaders[room - 1].score : Number.NEGATIVE_INFINITY;
}

/** The best `shortlist` models of `pool` in each window, from one pass over each model's days. */
function shortlists(returns: ArrayLike<number>, pool: readonly Model[], windows: readonly Span[], rule: Selection) {
  const span = { start: windows[0].start, end: windows[windows.length - 1].end };
  const traded = modelPositions(returns, pool, { ...span, ...rule.tieOptions });
  const running = new RunningScore(traded.returns.length);
  const leaders = windows.map((): Entry[] => []);
  // Flat arrays, since every model meets every window and nearly always falls short of its bar.
  const starts = Int32Array.from(windows, ({ start }) => start - span.start);
  const ends = Int32Array.from(windows, ({ end }) => end - span.start);
  const bars = new Float64Array(windows.length).fill(Number.NEGATIVE_INFINITY);
  pool.forEach((model, index) => {
    running.load(traded.returns, traded.positions[index], rule.cost);
    for (let window = 0; window < bars.length; window++) {
      const score = running.score(starts[window], ends[window]);
      if (score > bars[window]) bars[window] = admit(leaders[window], { model, score }, rule.shortlist);
    }
  });
  return leaders.map((best) => best.map(({ model }) => model));
}

function bestPair(returns: ArrayLike<number>, sides: readonly Model[][], window: Span, rule: Selection): Model[] {
  const [majority, minority] = sides.map((side) =>
    side.map((model) => ({ model, opinion: opinionOf(returns, model, window, rule.weighting) })),
  );
  const market = returnsIn(returns, window);
  const running = new RunningScore(market.length);
  let best = { pair: [sides[0][0], sides[1][0]], score: Number.NEGATIVE_INFINITY };
  for (const first of majority) {
    for (const second of minority) {
      const positions = jointPositions([first.opinion, second.opinion], first.model, window.start, rule.ties);
      const score = running.load(market, positions, rule.cost).score(0, market.length);
      if (score > best.score) best = { pair: [first.model, second.model], score };
    }
  }
  return best.pair;
}

/** The model, or the majority and minority pair, that did best in each of `windows`, which are in order of time. */
export function selectIn(returns: ArrayLike<number>, windows: readonly Span[], rule: Selection): Model[][] {
  const lists = rule.pools.map((pool) => shortlists(returns, pool, windows, rule));
  return windows.map((window, index) => {
    const sides = lists.map((list) => list[index]);
    return rule.shortlist === 1 ? sides.flat() : bestPair(returns, sides, window, rule);
  });
}

/** What the chosen model or pair holds during `span`. An ensemble of one is that model. */
export function positionsOf(returns: ArrayLike<number>, models: readonly Model[], span: Span, rule: Selection) {
  const opinions = models.map((model) => opinionOf(returns, model, span, rule.weighting));
  return jointPositions(opinions, models[0], span.start, rule.ties);
}
