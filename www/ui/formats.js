// The formats as the page names them. What they mean is the core's business.

import { t } from "../i18n.js";

/**
 * @typedef {object} FormatEntry
 * @property {string} id The core's name.
 * @property {string} label
 * @property {string} [extension] Only for those that can be saved.
 */

/** @returns {FormatEntry[]} */
export const formats = () => [
  { id: "rle", label: "RLE", extension: "rle" },
  { id: "matrix", label: t("0/1 matrix"), extension: "txt" },
  { id: "csv", label: "CSV", extension: "csv" },
  { id: "matlab", label: t("MATLAB matrix"), extension: "m" },
  { id: "grid", label: t("Character grid"), extension: "txt" },
  { id: "judge", label: t("Judge input"), extension: "txt" },
  { id: "cells", label: t("Plaintext"), extension: "cells" },
  { id: "life105", label: "Life 1.05", extension: "lif" },
  { id: "life106", label: "Life 1.06", extension: "lif" },
  { id: "mc", label: t("Macrocell"), extension: "mc" },
  { id: "json", label: "JSON", extension: "json" },
  { id: "apgcode", label: "apgcode" },
  { id: "mat", label: t("MAT file") },
  { id: "link", label: t("Link") },
];

/** @param {string} id */
export const formatLabel = (id) => formats().find((format) => format.id === id)?.label ?? id;
