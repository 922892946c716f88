let starts = 0;

/**
 * Starts an engine on this thread, and gives the function that serves its orders.
 * @param {string} name
 * @param {WebAssembly.Module} module
 * @returns {Promise<(order: unknown, reply: (answer: unknown) => void) => void>}
 */
export async function start(name, module) {
  // Without a new fragment the browser would give back an import that failed, or an engine that crashed.
  const engine = await import(`./${name}-engine.js#${starts++}`);
  await engine.default({ module_or_path: module });
  return engine.serve;
}
