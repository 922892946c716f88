// In urlens.html, the files of the build are in one element. pack.sh joins them, leaves out what they repeat, and
// writes the rest as Base64 of gzip. This takes those steps back.

/** @type {Record<string, string>} */
const TYPES = { js: "text/javascript", txt: "text/plain;charset=utf-8", wasm: "application/wasm" };

/** @param {string} base64 */
function gunzip(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * Reads the records of unrepeat.rs.
 * @param {ArrayBuffer} records
 * @param {number} size How many bytes they stand for.
 */
function withRepeats(records, size) {
  const view = new DataView(records);
  const whole = new Uint8Array(size);
  let written = 0;
  for (let at = 0; at < records.byteLength; ) {
    const count = view.getUint32(at, true);
    const start = view.getUint32(at + 4, true);
    const length = view.getUint32(at + 8, true);
    whole.set(new Uint8Array(records, at + 12, count), written);
    whole.copyWithin(written + count, start, start + length);
    written += count + length;
    at += 12 + count;
  }
  return whole;
}

/** @type {Map<string, { content: Uint8Array<ArrayBuffer>, type: string, address?: string }>} */
const files = new Map();

async function unpack() {
  const element = /** @type {HTMLElement} */ (document.getElementById("files"));
  /** @type {[name: string, size: number][]} */
  const list = JSON.parse(element.dataset.list ?? "");
  const total = list.reduce((sum, [, size]) => sum + size, 0);
  let rest = withRepeats(await gunzip(element.textContent ?? ""), total);
  for (const [name, size] of list) {
    files.set(name, { content: rest.subarray(0, size), type: TYPES[name.split(".").pop() ?? ""] ?? "" });
    rest = rest.subarray(size);
  }
}

globalThis.buildFiles = {
  arePacked: () => true,
  address(name) {
    const file = files.get(name);
    if (file) file.address ??= URL.createObjectURL(new Blob([file.content], { type: file.type }));
    return file?.address ?? "";
  },
  async load(name) {
    // The page's own code is the first file to be loaded, so all are unpacked by the time that it asks for others.
    if (files.size === 0) await unpack();
    const file = files.get(name);
    return file ? new Response(file.content, { headers: { "content-type": file.type } }) : Response.error();
  },
};
