// A failed download rejects a promise, but only an error event reaches the page.
addEventListener("unhandledrejection", (event) => reportError(event.reason));

/**
 * Starts the engine that this worker is named after, and gives the function that carries out its instructions.
 * @param {WebAssembly.Module} module
 * @returns {Promise<(instruction: unknown) => void>}
 */
async function start(module) {
  const engine = await import(`./${self.name}-engine.js`);
  await engine.default({ module_or_path: module });
  return engine.serve(postMessage);
}

// The page sends the engine's compiled code before any instruction.
self.onmessage = ({ data: module }) => {
  const started = start(module);
  self.onmessage = ({ data: instruction }) => started.then((serve) => serve(instruction));
};
