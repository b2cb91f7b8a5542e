import { expect, test } from "vitest";
import { fastestOfRounds } from "../src/rounds.js";

test("sides take turns, and each keeps its fastest outcome by work done", () => {
  const order = [];
  const side = (name, outcomes) => () => order.push(name) && outcomes.shift();
  const timed = (seconds, work) => ({ timing: { seconds, work } });
  const missing = { missing: "Install it." };
  const fastest = fastestOfRounds([
    side("a", [timed(3), timed(1), timed(2)]),
    side("b", [timed(1, 10), timed(1, 5), timed(2, 40)]),
    side("c", [missing, missing, missing]),
  ]);
  expect(order.join("")).toBe("abcabcabc");
  expect(fastest).toEqual([timed(1), timed(2, 40), missing]);
});
