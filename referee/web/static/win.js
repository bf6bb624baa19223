// The form for a win: a quick summary, or the tiles themselves.

import { h } from "./dom.js";
import { button, choices, field, fold, stepper, toggled } from "./controls.js";
import { handFacts, handRow, handTiles, pickHand, pickTiles } from "./keypad.js";
import { declarations } from "./scene.js";
import { tile, tileRow } from "./tiles.js";
import { say } from "./words.js";

const SELF = "self";
const COUNTED = "counted";
const WORTH = ["han", "fu", "rank", COUNTED];
const isOftenCounted = ({ name }) => name.endsWith("_count") && !["dora_count", "yakuman_count"].includes(name);

const well = (names, enter) => button([tileRow(names), h("span.add", "＋")], enter, "well");

export const winForm = (winner) => (matter) => {
  const { book } = matter;
  const claimOf = (by) => {
    const { declared = [], extracted = [] } = matter.seats.find(({ value }) => value === by) ?? {};
    return { by, declared, extracted, flags: [], facts: {}, hand: null };
  };
  const seatOf = (by) => matter.seats.find(({ value }) => value === by);
  const earlier = [];
  const table = matter.linked ? {} : { round: "E1", honba: 0, deposits: 0 };
  let claim = claimOf(winner);
  let source = null;
  let byTiles = Boolean(seatOf(winner)?.hand);

  const isTold = ({ hand, facts }) => Boolean(byTiles ? hand : facts.han || facts.rank);
  const claims = () => [...earlier, claim];

  function situation() {
    if (!source || !claims().every((each) => each.by && isTold(each))) return null;
    const player = ({ by, declared, extracted, hand }) => [by, { declared, extracted: extracted.join(""), ...(byTiles && handFacts(hand)) }];
    const win = ({ by, flags, facts, hand, joker, declared }) => ({
      by,
      flags,
      ...(source !== SELF && { from: source }),
      ...(byTiles ? { tile: hand.winning } : { ...facts, ...(joker && source === SELF && declared.length > 0 && { tile: joker }) }),
    });
    return { table, players: Object.fromEntries(claims().map(player)), win: claims().map(win) };
  }

  const tiles = () => claims().flatMap(({ extracted, hand }) => [...extracted, ...(hand ? handTiles({ ...hand, winning: null }) : [])]);
  const setFact = (name) => matter.on((value) => (value ? (claim.facts[name] = value) : delete claim.facts[name]));
  const counter = ({ name, text }) => stepper(text, claim.facts[name] ?? 0, setFact(name));
  const counts = book.facts.filter(({ name, type }) => type === "Int" && !WORTH.includes(name));

  function who() {
    const free = matter.playing.filter(({ value }) => !earlier.some(({ by }) => by === value));
    const named = (seat) => (matter.linked ? seat : { ...seat, text: say("win.seat", seat.value, say(`wind.${seat.value}`)) });
    const pickWinner = matter.on((by) => {
      claim = { ...claimOf(by), flags: claim.flags, facts: claim.facts, hand: claim.hand };
      matter.answers = [];
      if (source === by) source = null;
    });
    const losers = free.filter(({ value }) => value !== claim.by).map(({ value, text }) => ({ value, text: say("win.off", text) }));
    return [
      earlier.map(({ by }) => h("p.hint", say("win.also", seatOf(by).text))),
      (!winner || earlier.length > 0) &&
        field(say("win.by"), choices(free.filter(({ value }) => !earlier.length || value !== source).map(named), claim.by, pickWinner, "even")),
      claim.by &&
        !earlier.length &&
        field(say("win.how"), choices([{ value: SELF, text: say("tsumo") }, ...losers], source, matter.on((value) => (source = value)), "even")),
    ];
  }

  function summary() {
    const han = [1, 2, 3, 4].map((value) => ({ value, text: say("han", value) }));
    const ranks = book.ranks.flatMap((rank) => (rank.value === "yakuman" ? [{ value: COUNTED, text: say("win.counted") }, rank] : rank));
    const pick = matter.on((value) => {
      const { han: _han, rank: _rank, counted: _counted, ...others } = claim.facts;
      // A yakuman's han may be asked for next, and must not then make it a counted one.
      const limit = [COUNTED, "yakuman"].includes(value) && { rank: "yakuman", counted: value === COUNTED };
      claim.facts = { ...others, ...(limit || { [Number.isInteger(value) ? "han" : "rank"]: value }) };
      matter.answers = matter.answers.filter(({ need }) => !WORTH.some((name) => need.key === `win.${name}`));
    });
    return [
      field(say("win.worth"), choices([...han, ...ranks], claim.facts.counted ? COUNTED : (claim.facts.han ?? claim.facts.rank), pick, "grid")),
      h(".steppers", counts.filter(isOftenCounted).map(counter)),
    ];
  }

  function joker() {
    const jokers = book.tiles.filter(({ name }) => /^5.z$/.test(name));
    const offered = jokers.map(({ name, text }) => ({ value: name, text: tile(name, text) }));
    const pick = matter.on((name) => (claim.joker = claim.joker === name ? null : name));
    return source === SELF && claim.declared.length > 0 && offered.length > 0 && field(say("win.joker"), choices(offered, claim.joker, pick, "even"));
  }

  function tileList({ name, description: text }) {
    const offered = book.tiles.filter((each) => book.extractable.includes(each.name));
    const chosen = claim.facts[name] ?? [];
    const enter = () => pickTiles({ title: text, tiles: offered, used: claim.extracted, start: chosen }, setFact(name));
    return field(text, well(chosen, enter));
  }

  function hand() {
    const asked = { title: say("hand"), book, won: true, start: claim.hand ?? seatOf(claim.by).hand };
    const used = () => matter.usedTiles().filter(withoutOne(claim.hand ? handTiles({ ...claim.hand, winning: null }) : []));
    const enter = () => pickHand({ ...asked, used: used() }, matter.on((picked) => (claim.hand = picked)));
    return [
      field(say("hand"), button(claim.hand ? handRow(claim.hand) : say("need.hand"), enter, "well")),
      h(".steppers", stepper(say("win.kans"), table.kans ?? 0, matter.on((count) => (table.kans = count)))),
    ];
  }

  function extracted() {
    const offered = book.tiles.filter(({ name }) => book.extractable.includes(name));
    const recorded = seatOf(claim.by).extracted;
    const others = matter.seats.flatMap((seat) => seat.extracted);
    const asked = { title: say("extracted"), hint: say("extracted.hint"), tiles: offered, used: others, start: claim.extracted.slice(recorded.length) };
    const enter = () => pickTiles(asked, matter.on((picked) => (claim.extracted = [...recorded, ...picked])));
    return offered.length > 0 && field(say("extracted"), well(claim.extracted, enter));
  }

  function flags(often) {
    const feverish = claim.declared.some((word) => word.endsWith("fever"));
    const offered = book.flags.filter(({ value }) => often === (value === "ippatsu" || (value === "end-fever" && feverish)));
    return choices(offered, claim.flags, matter.on((flag) => (claim.flags = toggled(claim.flags, flag))));
  }

  function seldom() {
    const switches = book.facts.filter(({ name, type, of }) => type === "Bool" && of === "Win" && name !== COUNTED).map(({ name, text }) => ({ value: name, text }));
    const on = Object.keys(claim.facts).filter((name) => claim.facts[name] === true);
    const named = claim.facts.named ?? [];
    const another = matter.on(() => (earlier.push(claim), (claim = claimOf(null))));
    const setHan = matter.on((han) => (delete claim.facts.rank, delete claim.facts.counted, (claim.facts.han = han || undefined)));
    return fold(
      "win-more",
      say("win.more"),
      flags(false),
      !byTiles && [
        h(".steppers", stepper(say("win.han"), claim.facts.han ?? 0, setHan), counts.filter((fact) => !isOftenCounted(fact)).map(counter)),
        choices(switches, on, (name) => setFact(name)(!claim.facts[name])),
        field(say("win.named"), choices(book.yaku, named, (yaku) => setFact("named")(toggled(named, yaku)), "small")),
      ],
      source && source !== SELF && isTold(claim) && claims().length < matter.playing.length - 1 && button(say("win.another"), another, "wide"),
    );
  }

  function tableFacts() {
    const winds = ["E", "S", "W"].map((wind) => ({ value: `${wind}1`, text: say(`round.${wind}`) }));
    const set = (name) => matter.on((value) => (table[name] = value));
    return h(
      "section.card",
      field(say("round"), choices(winds, table.round, set("round"), "even")),
      h(".steppers", stepper(say("honba"), table.honba, set("honba")), stepper(say("deposits"), table.deposits, set("deposits"), 1000)),
    );
  }

  function draw() {
    const modes = [{ value: false, text: say("win.summary") }, { value: true, text: say("win.tiles") }];
    const pickMode = matter.on((mode) => ((byTiles = mode), (matter.answers = [])));
    const declare = matter.on((declared) => (claim.declared = declared));
    return [
      h("section.card", who()),
      claim.by && [
        h(
          "section.card",
          choices(modes, byTiles, pickMode, "segments"),
          byTiles ? hand() : summary(),
          h(".joined", flags(true), declarations(book, claim.declared, seatOf(claim.by).declared, declare, true)),
          !byTiles && joker(),
          h(".abreast", extracted(), !byTiles && book.facts.filter(({ type }) => type === "[Tile]").map(tileList)),
          seldom(),
        ),
        !matter.linked && tableFacts(),
      ],
    ];
  }

  return { title: winner ? say("win.title", seatOf(winner).text) : say("win"), situation, tiles, draw };
};

/** A filter that lets through all but one copy for each of `names`. */
function withoutOne(names) {
  const left = [...names];
  return (name) => !(left.includes(name) && left.splice(left.indexOf(name), 1));
}
