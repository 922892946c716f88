// On a site, the files of a build stand beside the page's script.
const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src;

globalThis.buildFiles = {
  arePacked: () => false,
  address: (name) => new URL(name, folder).href,
  load: (name) => fetch(buildFiles.address(name)),
};
