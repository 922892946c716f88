import("./page.js")
  .then((page) => page.default())
  .catch(() => document.getElementById("unsupported")?.removeAttribute("hidden"));
