import type { DividendInformation, Strategy, Trader, View } from "@outcry/market-core";
import { checkOptions } from "@outcry/numerics";
import { chooseAsset } from "./choose-asset.js";
import { checkMaxSpread, type OrderRuleOptions, OrderTable } from "./order-rule.js";
import { checkEvidenceOptions, type EvidenceOptions, PriceEvidence } from "./price-evidence.js";

export interface EmpiricalBayesianOptions extends OrderRuleOptions, EvidenceOptions {}

/** Plain fields and one shared function: quicker than a closure and, unlike a class, open to `{ ...trader, onFill }`. */
interface Bayesian extends Trader<DividendInformation> {
  readonly evidence: PriceEvidence;
  readonly table: OrderTable;
  readonly assetCount: number;
  /** Most turns find the evidence as the trader last saw it, and so its value too. */
  seenRevision: number;
  seenAsset: number;
  value: number;
}

function act(this: Bayesian, view: View<DividendInformation>): void {
  const asset = chooseAsset(this.assetCount, view);
  if (this.seenRevision !== this.evidence.revision || this.seenAsset !== asset) {
    this.seenRevision = this.evidence.revision;
    this.seenAsset = asset;
    this.value = this.evidence.expect(view.information.dividends[asset], view);
  }
  this.table.follow(view, this.value, this.value, asset);
}

/**
 * The learning trader of Chan, LeBaron, Lo and Poggio (1998, section 3.4). It keeps a histogram of the moving-average
 * price for each state, updates its private beliefs with it by Bayes' rule, and follows the {@link orderRule} at its
 * expected dividend. The defaults are ours, since the paper's values are not legible in the text that we had.
 */
export function empiricalBayesian(options: EmpiricalBayesianOptions = {}): Strategy<DividendInformation> {
  checkOptions("empiricalBayesian", options, ["maxSpread", "window", "binWidth", "pseudoCount"]);
  const maxSpread = checkMaxSpread(options);
  const evidenceOptions = checkEvidenceOptions(options);
  return {
    name: "empiricalBayesian",
    economy: "dividends",
    observe: (setup) => new PriceEvidence(setup, evidenceOptions),
    create: (setup, evidence: PriceEvidence): Bayesian => ({
      act,
      evidence,
      table: new OrderTable(setup, maxSpread),
      assetCount: setup.assets.length,
      seenRevision: -1,
      seenAsset: 0,
      value: Number.NaN,
    }),
  };
}
