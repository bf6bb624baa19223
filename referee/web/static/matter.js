// Something being put to the referee: a form, the answers to what the referee then asked, and the ruling.

import { h } from "./dom.js";
import { amount, button, fold, notice } from "./controls.js";
import { agreePayment } from "./agreement.js";
import { explanation } from "./explanation.js";
import { download } from "./files.js";
import { handFacts } from "./keypad.js";
import { answerRow, applyAnswer, question } from "./needs.js";
import { attempt, changeLedger, go, request, session } from "./session.js";
import { say } from "./words.js";

const LETTERS = [..."ABCD"];

export class Matter {
  answers = [];
  /** What the table agreed to pay, where the book does not say. */
  paid = null;
  reply = null;
  error = null;
  #asked = 0;

  /**
   * `form(matter)` makes `{title, situation(), draw()}`, with perhaps `tiles()` for those it has used, or
   * with a typed `question` in place of the situation.
   * A matter that is `linked` is heard at the evening's table, and can be recorded there.
   */
  constructor(form, linked) {
    this.linked = linked;
    this.book = session.book;
    this.view = session.view;
    this.form = form(this);
    this.#hear();
  }

  /** Whether the rulebook, the language or the evening has changed under it. */
  get stale() {
    return this.book !== session.book || (this.linked && this.view !== session.view);
  }

  /** Everyone at the table, as choices for a button. */
  get seats() {
    if (this.linked) return this.view.players.map((player) => ({ ...player, value: player.seat, text: player.name }));
    return LETTERS.slice(0, this.book.seats).map((value, at) => ({
      value,
      text: value,
      resting: at >= this.book.playing,
      declared: [],
      extracted: [],
    }));
  }

  get playing() {
    return this.seats.filter((seat) => !seat.resting);
  }

  /** Every tile already placed, but for those of one answer that is being changed. */
  usedTiles(except) {
    const answered = this.answers.filter(({ need }) => need.key !== except?.key).flatMap(({ tiles }) => tiles ?? []);
    return [...(this.form.tiles?.() ?? []), ...answered];
  }

  situation() {
    const situation = structuredClone(this.form.situation());
    if (situation) for (const answer of this.answers) applyAnswer(situation, answer);
    return situation;
  }

  /** Wraps a change to the form, so that the ruling follows it. */
  on(change) {
    return (...values) => {
      change(...values);
      this.paid = null;
      this.update();
    };
  }

  update() {
    this.#hear();
    session.draw();
  }

  answer(need, answer) {
    const others = this.answers.filter((each) => each.need.key !== need.key || each.need.seat !== need.seat);
    this.on(() => (this.answers = answer ? [...others, { need, ...answer }] : others))();
  }

  #body() {
    const { question: typed } = this.form;
    if (typed) return { question: typed, facts: Object.fromEntries(this.answers.map(({ need, value, hand }) => [need.key, hand ? handFacts(hand).hand : value])) };
    return { situation: this.situation(), paid: this.paid, apart: !this.linked };
  }

  async #hear() {
    const asked = ++this.#asked;
    const body = this.#body();
    let heard = { reply: null, error: null };
    if (!body.situation && !body.question) return Object.assign(this, heard, { waiting: false });
    this.waiting = true;
    try {
      heard.reply = await request(body.question ? "ask" : "rule", body);
    } catch (error) {
      heard.error = error.message;
    }
    if (asked !== this.#asked) return;
    Object.assign(this, heard, { waiting: false });
    session.draw();
  }

  #record = () =>
    attempt(async () => {
      await changeLedger("add", { ...this.#body(), despite: this.reply.entry.objections.length > 0 && !this.waiting });
      go("table");
    });

  #saveCase = () =>
    attempt(async () => {
      const { name, text } = await request("case", this.#body());
      download(name, text, "application/yaml");
    });

  #agree = () => agreePayment(this, (paid) => ((this.paid = paid), this.update()));

  #outcome() {
    const { explanation: said, text, basis, entry } = this.reply;
    return [
      said ? explanation(said) : text && h("section.card.ruling", { class: basis }, h("p.prose", text)),
      entry?.objections.filter(() => !said?.reasons.length).map((objection) => notice("bad", objection)),
    ];
  }

  #extras() {
    const { entry } = this.reply;
    return !this.form.question && fold(
      "matter-more",
      say("matter.more"),
      h(".buttons", entry && button(say("agree"), this.#agree), button(say("save_case"), this.#saveCase)),
      entry && h("pre", entry.lines.join("\n")),
    );
  }

  #totals() {
    const { changes } = this.reply;
    const currencies = Object.keys(changes);
    const column = ({ value, text }) =>
      h("div", h("span.name", text), currencies.map((currency) => amount(currency, changes[currency][value] ?? 0)));
    return currencies.length > 0 && h(".totals", this.seats.map(column));
  }

  #dock() {
    if (this.error) return notice("bad", this.error);
    if (!this.reply) return null;
    const { needs, entry } = this.reply;
    if (needs.length && !this.paid) return question(this, needs[0]);
    if (!entry) return this.#totals();
    if (entry.unsettled.length) return [notice("warn", say("agree.why")), button(say("agree"), this.#agree, "primary wide")];
    if (entry.refusal) return notice("bad", entry.refusal);
    return [this.#totals(), button(say(entry.objections.length ? "record.despite" : "record"), this.#record, "primary wide")];
  }

  screen() {
    const dock = this.#dock();
    return {
      title: this.form.title,
      body: [
        this.reply?.hands_off && notice("stop", h("b", say("hands_off")), h("p", say("hands_off.why"))),
        this.form.draw(),
        this.answers.length > 0 && h("section.card.answers", this.answers.map((each) => answerRow(this, each))),
        this.reply ? [this.#outcome(), this.#extras()] : this.waiting && h("progress.waiting", { "aria-busy": true }),
      ],
      dock: dock && h("div", { "aria-busy": this.waiting }, dock),
    };
  }
}
