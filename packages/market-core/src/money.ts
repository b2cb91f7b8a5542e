import { checkNumber, InputError } from "@outcry/numerics";

// Money is held in whole millionths, so that sums are exact.

/** The largest price or balance whose millionths a double still counts exactly. */
export const MAX_MONEY = 9e9;
export const MAX_MILLIONTHS = MAX_MONEY * 1e6;

/** The most shares in one order or endowment. */
export const MAX_QUANTITY = 1e9;

export type Side = "buy" | "sell";

export const opposite = (side: Side): Side => (side === "buy" ? "sell" : "buy");

/** Rounds as `Math.round` does, without its branch on the fraction, which no processor can predict. */
export function toMillionths(amount: number): number {
  const exact = amount * 1e6;
  const rounded = Math.floor(exact + 0.5);
  // Above 2^52, adding the half itself rounds.
  return rounded - exact > 0.5 ? rounded - 1 : rounded;
}

export const fromMillionths = (millionths: number): number => millionths / 1e6;

/** Counts the ticks in a price, both in millionths. Bids round down and asks up, so no trader's limit is passed. */
export function toTicks(price: number, tick: number, side: Side): number {
  return side === "buy" ? Math.floor(price / tick) : Math.ceil(price / tick);
}

/** Returns `amount` if it is a sum of money that the ledger can hold. */
export function checkMoney(name: string, amount: number): number {
  // Every order passes here, so a bare comparison comes first and the general check only words the error.
  return typeof amount === "number" && amount >= 0 && amount <= MAX_MONEY ? amount : refuseMoney(name, amount);
}

const refuseMoney = (name: string, amount: number) => checkNumber(name, amount, { min: 0, max: MAX_MONEY });

/** Returns `tickSize` in millionths. */
export function checkTickSize(tickSize: number): number {
  const tick = toMillionths(checkNumber("tickSize", tickSize, { min: 1e-6, max: MAX_MONEY }));
  if (Math.abs(fromMillionths(tick) / tickSize - 1) < 1e-9) return tick;
  throw new InputError(`tickSize must be a whole number of millionths; got ${tickSize}.`);
}
