// Files and text, into the page and out of it.

import { h, redraw } from "./dom.js";
import { openPanel, toast } from "./overlay.js";
import { say } from "./words.js";

const MAX_BYTES = 2 ** 20;

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} data */
export const fromBase64 = (data) => Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));

/** The bytes go as they are, since only the referee knows which encodings it reads. @param {File} file */
async function packed(file) {
  if (file.size > MAX_BYTES) throw new Error(say("file.large", file.name));
  return { name: file.name, data: toBase64(new Uint8Array(await file.arrayBuffer())) };
}

/** `use` is given a way to read the chosen files, so that reading is part of its own work. @param {string} label @param {(read: () => Promise<PackedFile[]>) => unknown} use */
export function fileButton(label, use, multiple = false) {
  function onchange({ target }) {
    const files = [...target.files];
    target.value = "";
    if (files.length) use(() => Promise.all(files.map(packed)));
  }
  return h("label.button", label, h("input.unseen", { type: "file", multiple, onchange }));
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content, type = "text/plain;charset=utf-8") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Over plain http a browser gives no clipboard, so the text is shown to be copied by hand. */
export async function copy(/** @type {string} */ text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(say("copied"));
  } catch {
    const label = say("copy.by_hand");
    const onfocus = ({ target }) => target.select();
    openPanel(label, () =>
      h("textarea", { rows: 12, readonly: true, value: text, "aria-label": label, onfocus }),
    );
  }
  redraw();
}
