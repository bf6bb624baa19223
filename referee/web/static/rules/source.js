// The table's own copy of a rulebook's original text, which rulings then quote.

import { drafts } from "../state/drafts.js";
import { attempt, keep, request, session, sourceFor } from "../state/session.js";
import { button, hint, textBox } from "../ui/controls.js";
import { fileButton, toBase64 } from "../ui/files.js";
import { closePanel, openPanel, toast } from "../ui/overlay.js";
import { say } from "../ui/words.js";

const attach = (/** @type {() => Promise<PackedFile[]>} */ read) =>
  attempt(async () => {
    const [source] = await read();
    const { book } = await request("source", { source });
    await keep({ sources: { ...session.sources, [book]: source } });
    drafts.source = "";
    closePanel();
    toast(say("source.attached"));
  });

export function sourceButton() {
  const pasted = () => ({
    name: say("source.paste"),
    data: toBase64(new TextEncoder().encode(drafts.source)),
  });
  const open = () =>
    openPanel(say("source"), () => [
      hint(say("source.hint")),
      textBox(
        say("source.paste"),
        drafts,
        "source",
        { rows: 6, placeholder: say("source.paste") },
        "textarea",
      ),
      button(say("done"), () => attach(async () => [pasted()]), "primary wide", {
        disabled: !drafts.source?.trim(),
      }),
      fileButton(say("replay.open"), attach),
    ]);
  return (
    session.book.originals.length > 0 && button(say(sourceFor().source ? "source.replace" : "source"), open)
  );
}
