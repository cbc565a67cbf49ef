// Every order's name, and the line that says what it does.

import { t } from "../i18n.js";

/** @returns {Record<string, {name: string, line: string, inPlace?: true, hasChance?: true}>} */
export const orders = () => ({
  simultaneous: {
    name: t("Simultaneous"),
    line: t("All cells change at once: each reads the previous board."),
  },
  zigzag: {
    name: t("Zig-zag"),
    line: t("Cells change one by one: down the first column, up the next, and so on."),
    inPlace: true,
  },
  rows: {
    name: t("By rows"),
    line: t("Cells change one by one, row by row, each from left to right."),
    inPlace: true,
  },
  columns: {
    name: t("By columns"),
    line: t("Cells change one by one, column by column, each downwards."),
    inPlace: true,
  },
  random: {
    name: t("Random order"),
    line: t("Cells change one by one, in a new random sequence each step."),
    inPlace: true,
    hasChance: true,
  },
  async: {
    name: t("Async"),
    line: t("Each cell reads the previous board, but changes only with probability alpha."),
    hasChance: true,
  },
});
