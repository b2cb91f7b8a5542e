import { checkInteger, checkOptions } from "@outcry/numerics";
import { checkPriceOf } from "./belonging.js";
import { checkEconomy, type Economy } from "./economy.js";
import { type Price, priceLaw } from "./price.js";
import { type MarketVariable, readNeighbours, treeDemand } from "./trees.js";
import { type Welfare, welfareOf } from "./welfare.js";

export interface TreeChoice {
  /** The index of the trader's type. Default 0. */
  readonly type?: number;
  /** The variables that the tree joins to the value, such as `["s1", "p"]`. */
  readonly neighbours: readonly MarketVariable[];
}

/** The welfare of one trader who uses any tree, in use or not, at a given price. One trader does not move the price. */
export function treeWelfare(economy: Economy, price: Price, choice: TreeChoice): Welfare {
  checkOptions("treeWelfare", choice, ["type", "neighbours"]);
  const { type = 0, neighbours } = choice;
  checkPriceOf(checkEconomy(economy), "price", price);
  const traders = economy.types[checkInteger("type", type, { min: 0, max: economy.types.length - 1 })];
  const nodes = readNeighbours("neighbours", neighbours, traders);
  const law = priceLaw(economy, price);
  return welfareOf(economy, law, type, treeDemand(economy, traders, law, nodes));
}
