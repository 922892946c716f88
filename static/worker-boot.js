// A failed download or a panic rejects a promise, but only an error event reaches the page.
addEventListener("unhandledrejection", (event) => reportError(event.reason));

// The page names the worker that it wants.
importScripts(`${self.name}-worker.js`);
// @ts-expect-error: the script above, which Trunk generates, defines it.
wasm_bindgen({ module_or_path: `${self.name}-worker_bg.wasm` });
