import { isDeepStrictEqual } from "node:util";
import type { Economy, Market, Strategy } from "@outcry/market-core";
import { applySettings, type Settings } from "../files/settings.js";
import type { Experiment, ExperimentGroup, MarketDescription } from "./experiment.js";
import { ECONOMIES, INFORMATION } from "./file/economies.js";
import { MECHANISMS, SCHEDULES } from "./file/institutions.js";
import { MEASURES } from "./file/measures.js";
import { buildPart } from "./file/parts.js";
import { parseMarket } from "./file/schema.js";
import { STRATEGIES } from "./file/strategies.js";

/** The kinds of the parts that a market may leave out. */
const DEFAULT_KINDS = { mechanism: "doubleAuction", schedule: "shuffledRounds", "economy.process": "randomWalk" };

const partAt = (market: unknown, path: string) => path.split(".").reduce((part, step) => Object(part)[step], market);

/** Writes out each default part that the settings reach into, so that "schedule.rounds" needs no schedule in the file. */
function withDefaultsFor(settings: Settings, market: unknown): unknown {
  const isReached = (part: string) => Object.keys(settings).some((path) => path.startsWith(`${part}.`));
  const missing = Object.entries(DEFAULT_KINDS).filter(
    ([part]) => isReached(part) && partAt(market, part) === undefined,
  );
  return applySettings(market, Object.fromEntries(missing.map(([part, kind]) => [part, { kind }])));
}

/** The experiment's market with each of `changes` applied in turn, checked for shape. */
export function describeMarket(experiment: Experiment, ...changes: Settings[]): MarketDescription {
  const { economy, groups, periods, mechanism, schedule, rules, measures } = experiment;
  const base: unknown = { economy, groups, periods, mechanism, schedule, rules, measures };
  return parseMarket(
    changes.reduce<unknown>((market, settings) => applySettings(withDefaultsFor(settings, market), settings), base),
  );
}

/** Neighbouring groups with the same strategy get one object, so that they learn from public data only once. */
function buildGroups(groups: readonly ExperimentGroup[]): Market["groups"] {
  const built: Market["groups"][number][] = [];
  for (const [index, { strategy, information, ...group }] of groups.entries()) {
    const path = `groups[${index}]`;
    const isRepeat = index > 0 && "kind" in strategy && isDeepStrictEqual(strategy, groups[index - 1].strategy);
    built.push({
      ...group,
      strategy: isRepeat ? built[index - 1].strategy : buildPart<Strategy>(`${path}.strategy`, STRATEGIES, strategy),
      information: information && buildPart(`${path}.information`, INFORMATION, information),
    });
  }
  return built;
}

export function buildMarket({ economy, groups, mechanism, schedule, measures, ...rest }: MarketDescription): Market {
  return {
    ...rest,
    economy: buildPart<Economy>("economy", ECONOMIES, economy),
    groups: buildGroups(groups),
    mechanism: mechanism && buildPart("mechanism", MECHANISMS, mechanism),
    schedule: schedule && buildPart("schedule", SCHEDULES, schedule),
    measures: measures?.map((measure, index) => buildPart(`measures[${index}]`, MEASURES, measure)),
  };
}
