// @ts-expect-error: Trunk generates this file.
import("./page.js")
  .then((page) => page.default())
  .catch(() => document.getElementById("unsupported")?.removeAttribute("hidden"));
