// The population of each generation seen, in bounded memory.

/**
 * The last generation of a stretch, its population, and the extremes seen in the stretch.
 * @typedef {{generation: bigint, population: bigint, low: bigint, high: bigint}} Point
 */

export const MOST_POINTS = 2000;
/** So many of the newest points are never merged. */
const RECENT = 1000;
const STRETCHES = 500n;

export class Trace {
  /**
   * In order. Some may lie ahead of the world, which can be scrubbed back to them.
   * @type {Point[]}
   */
  points = [];
  /** @type {import("../protocol.js").WorldState | undefined} */
  last;

  /** @param {import("../protocol.js").WorldState} now */
  record(now) {
    const { last } = this;
    const { generation, population } = now;
    this.last = now;
    if (last?.loads !== now.loads) this.points = [];
    const stepped = last?.changes === now.changes;
    const known = this.points.find((point) => point.generation === generation);
    const sameRun =
      !stepped &&
      last?.generation !== generation &&
      JSON.stringify(last?.setup) === JSON.stringify(now.setup) &&
      (known?.population ?? population) === population;
    if (sameRun && known) return;
    const kept = stepped && last.generation < generation ? last.generation : generation - 1n;
    const ahead = sameRun ? this.points.filter((point) => point.generation > generation) : [];
    while ((this.points.at(-1)?.generation ?? kept) > kept) this.points.pop();
    this.points.push({ generation, population, low: population, high: population }, ...ahead);
    if (this.points.length > MOST_POINTS) this.thin();
  }

  thin() {
    const [first, ...old] = this.points.splice(0, this.points.length - RECENT);
    const width = (this.points[0].generation - first.generation) / STRETCHES + 1n;
    const merged = new Map();
    for (const point of old) {
      const { low, high } = merged.get(point.generation / width) ?? point;
      if (low < point.low) point.low = low;
      if (high > point.high) point.high = high;
      merged.set(point.generation / width, point);
    }
    this.points.unshift(first, ...merged.values());
  }
}
