// Commands for the graph, and for the search for a period.

import { currentState, session } from "../lab.js";
import { observers, trace } from "../observe.js";

export function populations() {
  const now = currentState().generation;
  return trace.points.filter(({ generation }) => generation <= now);
}

/** @param {boolean} shown */
export function showGraph(shown) {
  if (shown) observers.set("graph", () => {});
  else observers.delete("graph");
}

export const copyWorld = () => ({ packed: session.packWorld(), of: currentState() });
