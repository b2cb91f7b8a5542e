import type { Colour } from "./figure.js";

export const FIGURE_WIDTH = 900;
export const FONT_SIZE = 12;
export const FONT_FAMILY = "Helvetica, Arial, 'Liberation Sans', sans-serif";
export const INK = "#1a1a1a";

export const PALETTE: Readonly<Record<Colour, string>> = {
  blue: "#0072b2",
  vermilion: "#d55e00",
  green: "#009e73",
  purple: "#cc79a7",
  orange: "#e69f00",
  sky: "#56b4e9",
  black: "#000000",
  yellow: "#f0e442",
  grey: "#8a8a8a",
};

/** No font is at hand to measure, so layout allows a generous average for each character. */
export const textWidth = (text: string): number => text.length * FONT_SIZE * 0.56;

/** Cuts the middle out, since labels that start alike tend to differ at the end. */
export function shortened(text: string, longest = 40): string {
  const characters = [...text];
  if (characters.length <= longest) return text;
  const tail = Math.floor(longest / 3);
  return [...characters.slice(0, longest - 1 - tail), "…", ...characters.slice(characters.length - tail)].join("");
}

/** An axis label: exact, and free of the binary noise in values such as 0.30000000000000004. */
export function tickLabel(value: number | string): string {
  if (typeof value === "string") return shortened(value);
  const size = Math.abs(value);
  const exact = Number(value.toPrecision(10));
  return size !== 0 && (size < 1e-3 || size >= 1e7) ? exact.toExponential() : String(exact);
}
