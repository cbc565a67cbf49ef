// Style sheets that load with their panels.

import { h } from "./dom.js";

/**
 * Settles once a style sheet is in force.
 * @param {string} href
 */
export const loadStyle = (href) =>
  new Promise((resolve) => {
    const link = document.head.appendChild(h("link", { rel: "stylesheet", href }));
    link.onload = link.onerror = resolve;
  });
