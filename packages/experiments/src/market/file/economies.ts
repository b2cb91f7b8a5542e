import * as market from "@outcry/market-core";
import * as z from "zod";
import { strictObject } from "../../files/parse-file.js";
import { choice, dividends, integer, number, numberList, numberOrList, text } from "./fields.js";
import { buildPart, type Described, type OwnFactory, part, partSchema, plainPart } from "./parts.js";

export const INFORMATION = {
  uninformed: plainPart(market.uninformed),
  insider: plainPart(market.insider),
  partiallyInformed: part(market.partiallyInformed, { ruledOut: integer }),
  partition: part(market.partition, { cells: z.array(numberList) }),
  noisySignals: part(market.noisySignals, { accuracy: numberOrList, count: integer, repeatProbability: number }),
  signalTable: part(market.signalTable, { probabilities: z.array(numberList), count: integer }),
  gaussianSignals: part(market.gaussianSignals, {
    noise: numberOrList,
    count: integer,
    correlation: number,
    means: numberList.optional(),
  }),
};

const PROCESSES = {
  randomWalk: part(market.randomWalk, {
    volatility: number,
    drift: number,
    meanReversion: number,
    autocorrelation: number,
    jumpProbability: number,
    jumpSize: number,
  }),
};

interface DescribedAssetOptions extends Omit<market.LongLivedAssetOptions, "process"> {
  readonly process?: Described<typeof PROCESSES> | market.ValueProcess | OwnFactory<market.ValueProcess>;
}

function longLivedAsset({ process, ...options }: DescribedAssetOptions) {
  return market.longLivedAsset({ ...options, process: process && buildPart("process", PROCESSES, process) });
}

const shock = { period: z.int(), factor: number, shift: number, asset: text };
const groupShocks = z.array(strictObject({ ...shock, group: text })).optional();

export const ECONOMIES = {
  dividendEconomy: part(market.dividendEconomy, {
    dividends,
    probabilities: numberList.optional(),
    stateSequence: numberList.optional(),
    benchmark: choice("state", "pooledSignals"),
    shocks: groupShocks,
  }),
  inducedValues: part(market.inducedValues, { asset: text, shocks: groupShocks }),
  longLivedAsset: part(longLivedAsset, {
    initialValue: number,
    process: partSchema(PROCESSES).optional(),
    assets: z.array(z.string()).optional(),
    shocks: z.array(strictObject({ ...shock, round: integer })).optional(),
  }),
};
