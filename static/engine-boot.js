// Starts an engine in its worker. assemble.sh puts wasm-bindgen's script for that engine in front of this one.

// A failed start rejects a promise, but only an error event reaches the page.
addEventListener("unhandledrejection", (event) => reportError(event.reason));

// The page sends the engine's compiled code before any instruction.
self.onmessage = ({ data: module }) => {
  const started = wasm_bindgen({ module_or_path: module }).then(() => wasm_bindgen.serve(postMessage));
  self.onmessage = ({ data: instruction }) => started.then((serve) => serve(instruction));
};
