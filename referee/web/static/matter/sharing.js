// Sends a ruling to the group: as text, or as a link that carries its facts.

import { call } from "../state/engine.js";
import { rulesNamed } from "../state/houses.js";
import { attempt } from "../state/session.js";
import { button, hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { copy, fromBase64, toBase64 } from "../ui/files.js";
import { go } from "../ui/frame.js";
import { openPanel } from "../ui/overlay.js";
import { language, say } from "../ui/words.js";
import { begin } from "./form.js";

/** The facts follow the `#`, so they reach no server but the referee. @param {object} carried */
function linkTo(carried) {
  const packed = toBase64(new TextEncoder().encode(JSON.stringify(carried)));
  const safe = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}#link/${safe}`;
}

function carriedBy(/** @type {string} */ link) {
  try {
    const { situation, rules, names } = JSON.parse(
      new TextDecoder().decode(fromBase64(link.replaceAll("-", "+").replaceAll("_", "/"))),
    );
    return { situation, rules: { ...rules, id: rules.id.toString() }, names };
  } catch {
    throw new Error(say("link.broken"));
  }
}

/**
 * Opens facts from elsewhere in the form, under their own rules. The referee reads them first.
 * @param {{situation: Situation, rules: NamedRules, names?: string[]}} carried @param {string} [from]
 */
export async function openCarried({ situation, rules: named, names }, from) {
  const rules = rulesNamed(named);
  const read = await call("situation", { lang: language(), ...rules, situation, names });
  begin("ruling", { situation: read.situation, rules, names, from });
  go("ruling/matter");
}

export const followLink = (/** @type {string} */ link) => openCarried(carriedBy(link));

/** Copying waits for a second tap, since Safari allows it only straight after one. @param {import("./form.js").Form} form */
export const share = (form) =>
  attempt(async () => {
    const { text, carried } = await call("share", { lang: language(), ...form.request() });
    const link = carried ? linkTo(carried) : "";
    const send = () => navigator.share({ text: `${text}\n${link}` }).catch(() => {});
    openPanel(say("share"), () => [
      h("p.prose.sample", text),
      h(
        ".buttons",
        button(say("share.text"), () => copy(text)),
        link && button(say("share.link"), () => copy(link)),
      ),
      "share" in navigator && button(say("share.send"), send, "primary wide"),
      hint(say(!carried ? "share.no_link" : carried.rules.house ? "share.house" : "share.hint")),
    ]);
  });
