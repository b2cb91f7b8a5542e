import { checkChoice, checkInteger, checkOptions, describeValue, InputError } from "@outcry/numerics";
import { GAMES, type Game, MAX_MODELS, MODEL_BOUNDS, type Model } from "./model.js";

/** The values to combine. Each default is that of Fievet and Sornette (2018). */
export interface GridOptions {
  /** Default: both. */
  readonly games?: readonly Game[];
  /** Default 1 to 4. */
  readonly lags?: readonly number[];
  /** Default 0 to 4. */
  readonly delays?: readonly number[];
  /** Default 10, 20, ..., 500. */
  readonly lengths?: readonly number[];
}

function checkAxis<Value>(name: string, values: readonly Value[], check: (name: string, value: Value) => void): void {
  if (!Array.isArray(values) || values.length === 0) {
    throw new InputError(`${name} must be an array of at least one value; got ${describeValue(values)}.`);
  }
  const seen = new Set<Value>();
  for (const [index, value] of values.entries()) {
    check(`${name}[${index}]`, value);
    if (seen.has(value)) throw new InputError(`${name} must not repeat a value; got ${describeValue(value)} twice.`);
    seen.add(value);
  }
}

/** Every combination, ordered by game, lags, delay and then length. With no options, the paper's 2,000 models. */
export function modelGrid(options: GridOptions = {}): Model[] {
  const {
    games = GAMES,
    lags = [1, 2, 3, 4],
    delays = [0, 1, 2, 3, 4],
    lengths = Array.from({ length: 50 }, (_, index) => 10 * (index + 1)),
  } = checkOptions("modelGrid", options, ["games", "lags", "delays", "lengths"]);
  checkAxis("games", games, (name, game) => checkChoice(name, game, GAMES));
  checkAxis("lags", lags, (name, value) => checkInteger(name, value, MODEL_BOUNDS.lags));
  checkAxis("delays", delays, (name, value) => checkInteger(name, value, MODEL_BOUNDS.delay));
  checkAxis("lengths", lengths, (name, value) => checkInteger(name, value, MODEL_BOUNDS.length));
  const size = games.length * lags.length * delays.length * lengths.length;
  checkInteger("games x lags x delays x lengths", size, { max: MAX_MODELS });
  const models: Model[] = [];
  for (const game of games) {
    for (const depth of lags) {
      for (const delay of delays) for (const length of lengths) models.push({ game, lags: depth, delay, length });
    }
  }
  return models;
}
