// Files and text, into the page and out of it.

import { h } from "./dom.js";
import { openPanel, toast } from "./controls.js";
import { say } from "./words.js";

const MAX_BYTES = 2 ** 20;

/** The bytes go as they are, since only the referee knows which encodings it reads. */
function packed(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_BYTES) return reject(new Error(say("file.large", file.name)));
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split("base64,")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function fileButton(label, use, multiple = false) {
  async function onchange({ target }) {
    const files = [...target.files];
    target.value = "";
    try {
      if (files.length) use(await Promise.all(files.map(packed)));
    } catch (error) {
      toast(error.message);
    }
  }
  return h("label.button", label, h("input.unseen", { type: "file", multiple, onchange }));
}

export function download(name, text, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Over plain http a browser gives no clipboard, so the text is shown to be copied by hand. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(say("copied"));
  } catch {
    const area = h("textarea", { rows: 14, readonly: true, value: text, "aria-label": say("copy.by_hand") });
    openPanel(say("copy.by_hand"), () => area);
    area.select();
  }
}
