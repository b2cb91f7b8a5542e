import type { Random } from "@outcry/numerics";
import type { RejectionReason } from "../trading/events.js";
import type { Account } from "./account.js";
import type { Position } from "./position.js";

/** A trader's place in the market: all that the market keeps about it, none of which is handed out. */
export class Seat {
  information: unknown = undefined;
  lastRejection: RejectionReason | undefined = undefined;
  /** Held directly, since most orders are for the first asset. */
  readonly firstPosition: Position;

  constructor(
    readonly index: number,
    /** Names the trader in error messages. */
    readonly label: string,
    readonly latency: number,
    readonly account: Account,
    readonly random: Random,
  ) {
    this.firstPosition = account.positions[0];
  }
}
