// Starts the page. The build puts two scripts in front of this one: wasm-bindgen's, and the one that sets `buildFiles`.

// This runs before the first paint, so that a saved dark theme does not start light.
try {
  document.documentElement.dataset.theme = new URLSearchParams(localStorage.getItem("urlens") ?? "").get("theme") ?? "";
} catch {
  // Storage is blocked, so no theme was saved.
}

/** @param {"not-loaded" | "unsupported" | null} id The message to show in the place of the page, if any. */
function showTrouble(id) {
  for (const message of document.querySelectorAll(".splash [role=alert]")) {
    message.toggleAttribute("hidden", message.id !== id);
  }
}

addEventListener("DOMContentLoaded", async () => {
  // "not-loaded" is shown from the start, since nothing else can tell that this script did not run.
  showTrouble(null);
  const code = await buildFiles.load("page_bg.wasm").catch(() => null);
  if (!code?.ok) return showTrouble("not-loaded");
  await wasm_bindgen({ module_or_path: code }).catch(() => showTrouble("unsupported"));
});
