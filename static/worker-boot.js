// A failed download or a panic rejects a promise, but only an error event reaches the page.
addEventListener("unhandledrejection", (event) => reportError(event.reason));

importScripts("worker.js");
// @ts-expect-error: the script above, which Trunk generates, defines it.
wasm_bindgen({ module_or_path: "worker_bg.wasm" });
