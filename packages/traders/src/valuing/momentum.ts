import type { DividendInformation, Strategy } from "@outcry/market-core";
import { checkOptions } from "@outcry/numerics";
import { chooseAsset } from "./choose-asset.js";
import { checkMaxSpread, type OrderRuleOptions, orderRule } from "./order-rule.js";

/**
 * The momentum trader of Chan, LeBaron, Lo and Poggio (1998, section 3.3). It expects the last return to repeat, and
 * follows the {@link orderRule} at that price. It waits for two trades. The cap on its forecast, at the most that a
 * unit can be worth, is ours: without it prices run far above every dividend.
 */
export function momentum(options: OrderRuleOptions = {}): Strategy {
  checkOptions("momentum", options, ["maxSpread"]);
  const maxSpread = checkMaxSpread(options);
  return {
    name: "momentum",
    create(setup) {
      const quote = orderRule(setup, { maxSpread });
      let { maxValue } = setup;
      const assetCount = setup.assets.length;
      return {
        // The public figure leaves out shocks, which a trader learns of from its own dividends.
        onPeriodStart({ information }) {
          const dividends = (information as Partial<DividendInformation> | undefined)?.dividends ?? [];
          for (const row of dividends) for (const dividend of row) maxValue = Math.max(maxValue, dividend);
        },
        act(view) {
          const asset = chooseAsset(assetCount, view);
          const before = view.pastPrice(1, asset);
          if (Number.isNaN(before)) return;
          const last = view.lastPrice(asset);
          const forecast = Math.min(maxValue, before === 0 ? last : (last * last) / before);
          quote(view, forecast, forecast, asset);
        },
      };
    },
  };
}
