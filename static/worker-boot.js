import { start } from "./engine-boot.js";

// A failed download rejects a promise, but only an error event reaches the page.
addEventListener("unhandledrejection", (event) => reportError(event.reason));

// The page names the engine that it wants, and sends its compiled code before any order.
self.onmessage = ({ data: module }) => {
  const started = start(self.name, module);
  self.onmessage = ({ data: order }) => started.then((serve) => serve(order, postMessage));
};
