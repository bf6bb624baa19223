"""Checks a whole rulebook: first what it declares, then what its items say."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from itertools import count, takewhile
from typing import NamedTuple, get_args

from lark import Token, Tree

from referee.cache import digest, kept
from referee.language import builtins, tree, types
from referee.language.blocks import check_block, text_of
from referee.language.catalog import (
    Book,
    Catalog,
    Contradiction,
    Item,
    ItemKind,
    Limits,
    Repeal,
    Section,
    Site,
    Standing,
    Type,
    Wording,
)
from referee.language.edition import priority
from referee.language.expressions import Names, Scope, term_value, tuple_of
from referee.language.hints import as_it_stands, how_to_change, short_place
from referee.language.layers import Layer
from referee.language.links import links
from referee.language.narrowing import narrow
from referee.language.own_names import clashing, set_apart
from referee.language.passages import link
from referee.language.sources import is_bundled
from referee.language.syntax import RuleFile, Syntax
from referee.language.tree import Variable
from referee.language.vocabulary import Function, Vocabulary
from referee.phrases import refusal
from referee.text import BadInput, Lang, Text, fold, parse_date

MAX_SETTINGS = 100
MAX_MISTAKES = 20


class Mistakes(BadInput):
    """Every mistake found in one pass over a rulebook."""

    def __init__(self, mistakes: list[BadInput]) -> None:
        super().__init__(*mistakes[0].message, mistakes[0].place)
        self.mistakes = mistakes

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Mistakes, (self.mistakes,)

    def say(self, lang: Lang) -> str:
        return "\n".join(mistake.say(lang) for mistake in self.mistakes)


class _Entry(NamedTuple):
    """An item of a rule file, and where in the book it stands."""

    node: Syntax
    scope: Scope
    section: Section
    limits: Limits


def check(layers: list[Layer], vocabulary: Vocabulary) -> tree.CheckedBook:
    """The bundled books beneath are checked once, and each book that extends them goes on from there."""
    known = list(takewhile(lambda layer: is_bundled(layer.path), layers))

    def so_far() -> bytes:
        checker = _Checker(vocabulary)
        checker.add(known)
        del checker.names.vocabulary
        return pickle.dumps(checker)

    checker: _Checker = pickle.loads(kept([], so_far, "checked", *(digest(each.contents) for each in known)))
    checker.names.vocabulary = vocabulary
    checker.add(layers[len(known) :])
    return checker.finish()


def _wording(about: Syntax | None) -> Wording | None:
    return Wording(text_of(about.children[0]), _strings(about.children[1])) if about else None


def _strings(node: Syntax | None) -> tuple[str, ...]:
    return tuple(word.strip('"') for word in node.children) if node else ()


def _dormant(clause: tree.Clause) -> tree.Clause:
    """An alternative is compiled with its book, behind a switch, so that trying it costs no compiling."""
    switch = Function("supposed", ("",), "Bool", "({0} in SUPPOSED)")
    supposed = tree.When(tree.Apply("Bool", switch, [tree.Constant("", clause.item.name)]))
    return clause._replace(blocks=[replace(each, steps=[supposed, *each.steps]) for each in clause.blocks])


class _Checker:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.names = Names(vocabulary, events=dict(vocabulary.events))
        self.lineage: list[Book] = []
        self.options: dict[str, Wording] = {}
        self.preset: set[str] = set()
        self.changes: set[date] = set()
        self.sites: list[Site] = []
        self.questions: dict[str, tree.Question] = {}
        self.principles: dict[str, tree.Principle] = {}
        self.clauses: dict[str, tree.Clause] = {}
        self.inherited: dict[str, list[str]] = {}
        """For each question, the clauses of earlier layers that answer it."""
        self.settings: dict[tuple[str, str], list[Item]] = {}
        self.repeals: list[Repeal] = []
        self.contradictions: list[Contradiction] = []
        self.alternatives: dict[str, str] = {}
        self.bundled_names: set[str] = set()
        self.own_names: set[str] = set()
        """Those of them that a house book has taken for itself."""
        self.names.offer([*builtins.FUNCTIONS, *vocabulary.functions])
        self.names.types = {"Int", "Bool", *vocabulary.types, *vocabulary.records}
        for name, fields in vocabulary.records.items():
            self._offer_record(name, fields)

    def add(self, layers: list[Layer]) -> None:
        """A book sees its own names and its ancestors', never those of a book that extends it."""
        lineage = self.lineage
        for layer in layers:
            name, title, _, preset, source = layer.header.children
            header_scope = Scope(self.names, layer.header_file)
            if any(book.id == name for book in lineage):
                raise self._twice(header_scope, name)
            lineage.insert(0, Book(str(name), text_of(title), text_of(source) if source else None))
            files = layer.files
            if not is_bundled(layer.path):
                self.own_names |= clashing(files, self.bundled_names - self.own_names)
                files = [set_apart(file, self.own_names) for file in files] if self.own_names else files
            self._each(self._entries(files, lineage[0], bare=True), "name")
            self.preset.update(
                self._option(header_scope, each) for each in (preset.children if preset else [])
            )
            entries = self._entries(files, lineage[0], bare=False)
            self._each(entries, "declare")
            self._each(entries, "check")
            lineage[0] = lineage[0]._replace(original=link(str(name), layer.beside, self.names.items))
            if is_bundled(layer.path):
                self.bundled_names = {*self.names.items, *self.names.types, *self.names.events}
            self.inherited = {}
            for label, clause in self.clauses.items():
                for target in {block.target for block in clause.blocks}:
                    self.inherited.setdefault(target, []).append(label)

    def finish(self) -> tree.CheckedBook:
        for name in self.alternatives:
            if self.names.items[name].kind == "alternative":
                self.clauses[name] = _dormant(self.clauses[name])
        bodies: dict[str, tree.Body] = {**self.questions, **self.principles, **self.clauses}
        narrow(bodies.values(), self.sites, self.bundled_names)
        catalog = Catalog(
            tuple(self.lineage),
            self.options,
            frozenset(self.preset),
            tuple(sorted(self.changes)),
            self.names.terms,
            self.names.records,
            self.names.items,
            tuple(self.sites),
            {name: links(self.sites, body) for name, body in bodies.items()},
            tuple(self.repeals),
            tuple(self.contradictions),
            self.alternatives,
        )
        return tree.CheckedBook(
            catalog, self.names.events, self.questions, self.principles, self.clauses, priority(catalog)
        )

    def _entries(self, files: list[RuleFile], book: Book, bare: bool) -> list[_Entry]:
        """Each item with its section. Limits are left out while the options are not yet known."""
        entries = []
        for file in files:
            scope, section, limits = Scope(self.names, file), Section(book.id, "", book.title), Limits()
            for node in file.items:
                if node.data == "section" and not bare:
                    number, heading, written = node.children
                    section, limits = (
                        Section(book.id, number[1:-1], text_of(heading)),
                        self._limits(scope, written),
                    )
                entries.append(_Entry(node, scope, section, limits))
        return entries

    def _each(self, entries: list[_Entry], stage: str) -> None:
        mistakes = []
        for entry in entries:
            method: Callable[..., None] | None = getattr(self, f"_{stage}_{entry.node.data}", None)
            try:
                if method:
                    method(entry, *entry.node.children)
            except BadInput as mistake:
                mistakes.append(mistake)
                if len(mistakes) == MAX_MISTAKES:
                    break
        if mistakes:
            raise Mistakes(mistakes)

    def _twice(self, scope: Scope, name: Token) -> BadInput:
        earlier = self.names.items.get(name)
        where = f" ({short_place(earlier.place)})" if earlier else ""
        ja, en = (
            f"「{name}」はすでにあります{where}。別の名前にしてください",
            f"'{name}' is already taken{where}; choose another name",
        )
        if earlier and (change := how_to_change(earlier)):
            ja, en = f"{ja}。{change.ja}", f"{en}; {change.en}"
        return scope.mistake(name, ja, en)

    def _option(self, scope: Scope, name: Token) -> str:
        if name not in self.options:
            raise scope.unheard_of(name, "オプション", "option", self.options)
        return str(name)

    def _limits(self, scope: Scope, node: Syntax) -> Limits:
        limits = Limits()
        for limit in node.children:
            word = limit.children[0]
            if limit.data in ("since", "until"):
                day = parse_date(word, scope.file.place(word))
                self.changes.add(day)
                limits = limits.within(Limits(since=day) if limit.data == "since" else Limits(until=day))
            elif limit.data in ("with", "without"):
                option = (self._option(scope, word),)
                limits = limits.within(
                    Limits(with_options=option) if limit.data == "with" else Limits(without_options=option)
                )
        return limits

    # First stage: the names of options and types

    def _name_option(self, entry: _Entry, name: Token, about: Syntax) -> None:
        if name in self.options:
            raise self._twice(entry.scope, name)
        self.options[str(name)] = Wording(text_of(about.children[0]), _strings(about.children[1]))

    def _name_record(self, entry: _Entry, name: Token, *_: Syntax) -> None:
        if name in self.names.types or name in (types.ANY, types.NOTHING):
            raise self._twice(entry.scope, name)
        self.names.types.add(str(name))

    def _name_enum(self, entry: _Entry, name: Token, *_: Syntax) -> None:
        self._name_record(entry, name)
        self.names.terms[str(name)] = {}

    # Second stage: terms, fields and signatures

    def _declare_enum(self, entry: _Entry, enum: Token, *terms: Syntax) -> None:
        if enum not in self.names.terms:
            raise entry.scope.unheard_of(enum, "enum", "enum", self.names.terms)
        known = self.names.terms[enum]
        for name, text, aliases in (term.children for term in terms):
            earlier = known.get(term_value(name))
            if earlier is None:
                self.names.enums_of.setdefault(str(name), []).append(str(enum))
                earlier = Wording(Text(str(name), term_value(name)))
            known[term_value(name)] = Wording(
                text_of(text) if text else earlier.text, earlier.aliases + _strings(aliases)
            )

    _declare_extend = _declare_enum

    def _params(self, scope: Scope, node: Syntax | None) -> tuple[tuple[str, Type], ...]:
        params: dict[str, Type] = {}
        for name, type_ in (param.children for param in (node.children if node else [])):
            if name in params:
                raise self._twice(scope, name)
            params[str(name)] = scope.type(type_)
        return tuple(params.items())

    def _offer_record(self, name: Type, fields: tuple[tuple[str, Type], ...]) -> None:
        self.names.records[name] = fields
        self.names.offer([tuple_of(name, [type_ for _, type_ in fields], name)])
        self.names.offer(Function(field, (name,), t, f"{{0}}[{n}]") for n, (field, t) in enumerate(fields))

    def _declare_record(self, entry: _Entry, name: Token, fields: Syntax) -> None:
        self._offer_record(str(name), self._params(entry.scope, fields))

    def _declare_event(self, entry: _Entry, name: Token, payload: Syntax) -> None:
        if name in self.names.events:
            raise self._twice(entry.scope, name)
        self.names.events[str(name)] = entry.scope.type(payload)

    def _item(
        self, entry: _Entry, name: Token, kind: ItemKind, about: Syntax | None, mark: Syntax | None
    ) -> Item:
        if name in self.alternatives and self.names.items[name].kind == "alternative":
            # A house rule may well have been given the name of an inherited alternative.
            del self.alternatives[name], self.names.items[name], self.clauses[name]
            self.inherited = {
                key: [each for each in names if each != name] for key, names in self.inherited.items()
            }
        if name in self.names.items:
            raise self._twice(entry.scope, name)
        standing: Standing = "text" if not mark else "reading" if len(mark.children) == 1 else "background"
        file = entry.scope.file
        item = Item(str(name), kind, entry.section, _wording(about), standing, file.place(name), entry.limits)
        return item._replace(source=file.source(entry.node), layer=entry.section.rulebook)

    def _signature(
        self, entry: _Entry, kind: ItemKind, node: Syntax, mark: Syntax | None, per: str = ""
    ) -> Item:
        name, written, result, about = node.children
        scope = entry.scope
        params = self._params(scope, written)
        param_types = tuple(type_ for _, type_ in params)
        if any(function.params == param_types for function in self.names.callables(name)):
            raise self._twice(scope, name)
        item = self._item(entry, name, kind, about, mark)._replace(
            params=params, result=scope.type(result), per=per
        )
        vocabulary = self.names.vocabulary
        owners = {"fact": list(vocabulary.holders), "state": ["", vocabulary.party]}.get(kind)
        if owners and "".join(param_types) not in owners:
            allowed = ", ".join(filter(None, owners))
            raise scope.mistake(
                name,
                f"{kind} の引数は、なしか、次の1つです: {allowed}",
                f"a {kind} takes nothing, or one of: {allowed}",
            )
        self.names.items[item.name] = item
        return item

    def _declare_define(self, entry: _Entry, mark: Syntax | None, signature: Syntax, _: Syntax) -> None:
        self._signature(entry, "define", signature, mark)

    def _declare_fact(self, entry: _Entry, mark: Syntax | None, signature: Syntax, _: Syntax | None) -> None:
        self._signature(entry, "fact", signature, mark)

    def _declare_collect(self, entry: _Entry, signature: Syntax) -> None:
        if not types.item_of(self._signature(entry, "collect", signature, None).result):
            raise entry.scope.mistake(signature, "collect の型はリストです", "a collect gives a list")

    def _declare_state(self, entry: _Entry, signature: Syntax, _: Syntax, per: Token) -> None:
        if per not in self.names.vocabulary.lifetimes:
            raise entry.scope.unheard_of(per, "期間", "lifetime", self.names.vocabulary.lifetimes)
        self._signature(entry, "state", signature, None, str(per))

    def _declare_principle(
        self, entry: _Entry, mark: Syntax | None, name: Token, params: Syntax, about: Syntax, *_: Syntax
    ) -> None:
        item = self._item(entry, name, "principle", about, mark)
        self.names.items[item.name] = item._replace(params=self._params(entry.scope, params))

    def _declare_clause(
        self,
        entry: _Entry,
        mark: Syntax | None,
        name: Token,
        about: Syntax | None,
        limits: Syntax,
        *_: Syntax,
    ) -> None:
        item = self._item(entry, name, "note" if entry.node.data == "note" else "clause", about, mark)
        self.names.items[item.name] = item._replace(
            limits=self._limits(entry.scope, limits).within(entry.limits)
        )

    _declare_note = _declare_clause

    def _declare_alternative(self, entry: _Entry, name: Token, _: Token, *parts: Syntax) -> None:
        self._declare_clause(entry, None, name, *parts)

    # Third stage: bodies

    def _body(self, entry: _Entry, name: Token) -> tuple[Item, list[Variable], Scope]:
        item = self.names.items[name]
        params = [Variable(type_, param) for param, type_ in item.params]
        return item, params, entry.scope.binding(*params)

    def _check_define(
        self, entry: _Entry, _: Syntax | None, signature: Syntax, default: Syntax | None
    ) -> None:
        item, params, scope = self._body(entry, signature.children[0])
        checked = scope.check(default, item.result) if default else None
        self.questions[item.name] = tree.Question(item, params, checked)

    _check_fact = _check_define

    def _check_collect(self, entry: _Entry, signature: Syntax) -> None:
        self._check_define(entry, None, signature, None)

    def _check_state(self, entry: _Entry, signature: Syntax, start: Syntax, _: Token) -> None:
        self._check_define(entry, None, signature, start)

    def _check_principle(self, entry: _Entry, _: Syntax | None, name: Token, *parts: Syntax) -> None:
        item, params, scope = self._body(entry, name)
        *_unused, demands, preferences = parts
        costs = [scope.cost(each) for each in preferences.children]
        required = [scope.check(demand, "Bool") for demand in demands.children]
        self.principles[item.name] = tree.Principle(item, params, required, costs)

    def _clause_names(self, scope: Scope, *lists: Syntax) -> tuple[str, ...]:
        return tuple(scope.item(name, "条項", "clause").name for names in lists for name in names.children)

    def _blocks(self, entry: _Entry, name: str, nodes: Iterable[Syntax]) -> list[tree.Block]:
        return [block for node in nodes for block in check_block(entry.scope, name, node, self.sites)]

    def _check_clause(self, entry: _Entry, _: Syntax | None, name: Token, *parts: Syntax) -> None:
        _about, force, blocks = parts
        item = self.names.items[name]
        replaces, overrides = (
            self._clause_names(
                entry.scope, *(each.children[0] for each in force.children if each.data == word)
            )
            for word in ("replaces", "overrides")
        )
        if name in replaces:
            raise entry.scope.mistake(
                name, "条項は自分自身を replaces できません", "a clause cannot replace itself"
            )
        self.clauses[item.name] = tree.Clause(
            item, self._blocks(entry, item.name, blocks.children), replaces, overrides
        )

    def _check_alternative(self, entry: _Entry, name: Token, to: Token, *parts: Syntax) -> None:
        """A clause that overrides a reading, and lies dormant until a book adopts it."""
        reading, item = entry.scope.item(to, "解釈", *get_args(ItemKind)), self.names.items[name]
        self.names.items[name] = item._replace(
            kind="alternative", section=reading.section, limits=item.limits.within(reading.limits)
        )
        self._check_clause(entry, None, name, *parts)
        clause = self.clauses[name]
        if reading.standing == "text" or clause.replaces:
            raise refusal("language.alternative", entry.scope.file.place(to))
        overridden = (reading.name,) if reading.kind == "clause" else ()
        self.clauses[name] = clause._replace(overrides=(*overridden, *clause.overrides))
        self.alternatives[str(name)] = reading.name

    def _check_setting(
        self, entry: _Entry, head: Syntax, value: Syntax, about: Syntax | None, limits: Syntax
    ) -> None:
        """A setting is a clause that answers one question and overrides every inherited answer to it.

        It also overrides the book's earlier settings of that question, if it is an amendment to them.
        """
        name, args = head.children
        if name not in self.names.items:
            raise self._no_such_figure(entry.scope, name)
        question = entry.scope.item(name, "定義", "define", "collect", "fact")
        stem = f"{entry.section.rulebook.replace('-', '_')}_{name}"
        label = next(
            each for n in count(1) if (each := stem if n == 1 else f"{stem}_{n}") not in self.names.items
        )
        self._declare_clause(entry, None, name.update(value=label), about, limits)
        item = self.names.items[label]
        written = Wording(Text(*[" ".join(item.source.split()[1:])] * 2))
        item = self.names.items[label] = item._replace(wording=item.wording or written)
        given = zip(args.children if args else [], question.params, strict=False)
        scope = entry.scope.binding(*(Variable(type_, str(arg)) for arg, (_, type_) in given))
        block: Syntax = Tree("block", [None, Tree("answer", [head, value], head.meta)], head.meta)
        earlier = self.settings.setdefault((entry.section.rulebook, question.name), [])
        below = (
            *self.inherited.get(question.name, ()),
            *(each.name for each in earlier if item.limits.amend(each.limits)),
        )
        for line in (each.place.line for each in earlier if each.limits == item.limits):
            raise entry.scope.mistake(
                name,
                f"「{name}」は {line} 行目ですでに設定されています。一方を消すか、since で日付を付けます",
                f"'{name}' is already set on line {line}; remove one, or date this one with 'since'",
            )
        earlier.append(item)
        if len(earlier) > MAX_SETTINGS:
            raise entry.scope.mistake(
                name,
                f"同じ項目の setting は {MAX_SETTINGS} 個までです",
                f"one question takes at most {MAX_SETTINGS} settings",
            )
        try:
            blocks = self._blocks(entry._replace(scope=scope), label, [block])
        except BadInput:
            if value.data != "list" and (pattern := as_it_stands(question)):
                said = Text(f"「{name}」はリストです", f"'{name}' is a list")
                raise scope.advising(value, said, pattern) from None
            raise
        self.clauses[label] = tree.Clause(item, blocks, (), below)

    def _no_such_figure(self, scope: Scope, name: Token) -> BadInput:
        mistake = scope.mistake(name, f"「{name}」という項目はありません", f"there is no setting '{name}'")
        figures = self.names.of_kind("define", "collect", "fact")
        if (near := mistake.suggesting(name, figures)) is not mistake:
            return near
        where = Text(
            "変えられる項目は「referee show 元のルールブック --all」に [名前 = 値] の形で出ます",
            "'referee show' with the parent book and --all gives each one as [name = value]",
        )
        return scope.advising(name, mistake.message, where)

    def _check_repeal(self, entry: _Entry, names: Syntax, text: Syntax, limits: Syntax) -> None:
        when = self._limits(entry.scope, limits).within(entry.limits)
        clauses, place = self._clause_names(entry.scope, names), entry.scope.file.place(entry.node)
        self.repeals.append(Repeal(clauses, text_of(text), entry.section, place, when))

    def _check_adopt(self, entry: _Entry, names: Syntax | Token) -> None:
        """This book's source says the same as an inherited item, so that item is cited as this section.

        An alternative becomes a clause in force. Rulings give its name in quotes, as plain words.
        """
        if isinstance(names, Token):
            written = [names.update(value="_".join(fold(names[1:-1]).split()))]
        else:
            written = names.children
        for name in written:
            item = entry.scope.item(name, "条項", *get_args(ItemKind))
            kind = "clause" if item.kind == "alternative" else item.kind
            self.names.items[item.name] = item._replace(section=entry.section, kind=kind)

    def _check_contradiction(self, entry: _Entry, names: Syntax, text: Syntax) -> None:
        items = tuple(entry.scope.item(name, "条項", *get_args(ItemKind)).name for name in names.children)
        place = entry.scope.file.place(entry.node)
        self.contradictions.append(Contradiction(items, text_of(text), entry.section, place))
