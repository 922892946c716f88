// In urlens.html, each file of the build is an element that holds it as Base64 of gzip. pack.sh writes those.

/** @param {HTMLElement} element */
function unpack(element) {
  const text = atob(element.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  // Not `Blob.stream`, which some browsers take for a request.
  const content = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "content-type": element.dataset.type ?? "" } });
}

/** @type {Map<string, string>} */
const addresses = new Map();

/** Workers and links need an address at once, so their files, which are all text, are unpacked beforehand. */
async function makeAddresses() {
  for (const element of document.scripts) {
    if (!element.dataset.type?.startsWith("text/")) continue;
    addresses.set(element.id, URL.createObjectURL(await unpack(element).blob()));
  }
}

globalThis.buildFiles = {
  arePacked: () => true,
  address: (name) => addresses.get(name) ?? "",
  async load(name) {
    // The page's own code is the first to be loaded, so the addresses are there when it starts.
    if (addresses.size === 0) await makeAddresses();
    const element = document.getElementById(name);
    return element ? unpack(element) : Response.error();
  },
};
