/**
 * A function that has `run` called `ms` later, once for any number of calls meanwhile.
 * @param {() => unknown} run
 * @param {number} ms
 */
export function throttled(run, ms) {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      run();
    }, ms);
  };
}
