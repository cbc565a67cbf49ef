// The way to the commands for selecting and placing, which load on first use.

/** @type {(name: keyof typeof import("../edit/commands.js"), ...args: unknown[]) => Promise<unknown>} */
export async function editing(name, ...args) {
  const commands = await import("../edit/commands.js").catch(({ message }) => {
    throw { message };
  });
  return /** @type {(...args: unknown[]) => unknown} */ (commands[name])(...args);
}
