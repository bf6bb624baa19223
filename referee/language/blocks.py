"""Checks the body of a clause: its triggers and steps."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from lark import Token

from referee.language import tree, types
from referee.language.catalog import EffectKind, Item, Site
from referee.language.expressions import Scope
from referee.language.syntax import Syntax
from referee.language.tree import Block, Expr, Step, Variable
from referee.text import BadInput, Text

_NOBODY = tree.Constant(types.NOTHING, None)


def text_of(node: Syntax) -> Text:
    """A text given in one language stands for both."""
    ja, en = node.children
    return Text(ja[1:-1], (en or ja)[1:-1])


def check_block(scope: Scope, clause: str, node: Syntax, sites: list[Site]) -> Iterator[Block]:
    """A block for each question that `node` answers, or for each event that it is triggered by."""
    trigger, *steps = node.children
    subjects = trigger.children if trigger else []
    checker = _Steps(scope, clause, sites, {})
    if all(step.data in ("when", "otherwise", "once", "name_step", "loop") for step in steps):
        raise scope.mistake(
            node,
            "この条項には結果がありません（then、add、pay、require などが必要です）",
            "this clause has no effect; end it with 'then', 'add', 'pay', 'require' or the like",
        )
    if any(_answers(scope, step) for step in steps) or not subjects:
        return checker.answering(subjects, steps)
    return checker.reacting(subjects, steps)


def _answers(scope: Scope, step: Syntax) -> bool:
    if step.data == "add":
        return scope.item(step.children[1].children[0], "集計", "collect", "state").kind == "collect"
    return step.data == "answer"


def _with_applies(steps: list[Step]) -> list[Step]:
    """A block applies once the conditions that open it are met."""
    opening = next(n for n, step in enumerate(steps) if not isinstance(step, tree.When | tree.Name))
    point = max((n + 1 for n in range(opening) if isinstance(steps[n], tree.When)), default=0)
    return [*steps[:point], tree.Applies(), *steps[point:]]


@dataclass
class _Steps:
    scope: Scope
    clause: str
    sites: list[Site]
    heads: dict[str, list[Variable]]
    """For each question answered, the block's subjects in the order that the question takes them."""

    def answering(self, subjects: list[Syntax], nodes: list[Syntax]) -> Iterator[Block]:
        for subject in subjects:
            name, type_, *more = subject.children
            if more:
                raise self.scope.mistake(more[0], "or はイベントにだけ使えます", "'or' is only for events")
            payload = self.scope.names.events.get(type_) if isinstance(type_, Token) else None
            if payload and type_ not in self.scope.names.types:
                raise self.scope.mistake(
                    type_,
                    f"{type_} はイベントです。then や add … to の前は「on {name}: {payload}」と書きます",
                    f"{type_} is an event; before 'then' or 'add … to', write 'on {name}: {payload}'",
                )
            self.scope = self.scope.binding(Variable(self.scope.type(type_), str(name)))
        outer = self.scope
        steps = [self._step(node) for node in nodes]
        for node, step in zip(nodes, steps, strict=True):
            if isinstance(step, tree.Effect) or node.data in ("otherwise", "once"):
                raise self._needs_event(node, outer.variables.values())
            if isinstance(step, tree.Binder) and any(node.data == "answer" for node in nodes):
                raise outer.mistake(node, "for と then は一緒に使えません", "'for' cannot go with 'then'")
        for question, params in self.heads.items():
            if sorted(map(id, params)) != sorted(map(id, outer.variables.values())):
                wanted = ", ".join(f"{name}: {type_}" for name, type_ in outer.names.items[question].params)
                raise outer.mistake(
                    nodes[0],
                    f"「{question}」には、on の名前をそのまま全部渡します（on {wanted}）",
                    f"'{question}' must be given exactly the names after 'on' (on {wanted})",
                )
            last = max(n for n, step in enumerate(steps) if getattr(step, "question", "") == question)
            kept = [step for step in steps[: last + 1] if getattr(step, "question", question) == question]
            yield Block(self.clause, question, params, _with_applies(kept))

    def _needs_event(self, node: Syntax | Token, subjects: Iterable[Variable]) -> BadInput:
        events = self.scope.names.events
        fitting = [
            f"on {subject.name}: {event}"
            for subject in subjects
            for event in events
            if events[event] == subject.type
        ]
        example = fitting[0] if fitting else f"on e: {next(iter(events))}"
        return self.scope.mistake(
            node,
            f"pay、rule、require などの前には、イベントの on が必要です（例: {example}）",
            f"'pay', 'rule', 'require' and the like need an event before them, such as '{example}'",
        )

    def reacting(self, subjects: list[Syntax], nodes: list[Syntax]) -> Iterator[Block]:
        if len(subjects) > 1:
            raise self.scope.mistake(subjects[1], "イベントの名前は1つだけです", "an event takes one name")
        name, *events = subjects[0].children
        for event in events:
            if isinstance(event, Token) and event in self.scope.names.types - self.scope.names.events.keys():
                raise self._needs_event(event, [Variable(str(event), str(name))])
        payloads = {self._event(event) for event in events}
        if len(payloads) > 1:
            raise self.scope.mistake(subjects[0], "内容の型が違うイベントです", "these events differ in type")
        variable = Variable(payloads.pop(), str(name))
        self.scope = self.scope.binding(variable)
        steps = _with_applies([self._step(node) for node in nodes])
        return (Block(self.clause, str(event), [variable], steps) for event in events)

    def _event(self, name: Token | Syntax) -> str:
        events = self.scope.names.events
        if not isinstance(name, Token):
            raise self.scope.mistake(name, "イベントの名前が必要です", "expected the name of an event")
        if name not in events:
            raise self.scope.unheard_of(name, "イベント", "event", events)
        return events[name]

    def _step(self, node: Syntax) -> Step:
        step: Step = getattr(self, f"_{node.data}")(*node.children)
        return step

    def _effect(self, kind: EffectKind, detail: str, *args: Expr, text: Text | None = None) -> Step:
        self.sites.append(Site(self.clause, kind, detail, tuple(arg.type for arg in args), text))
        return tree.Effect(len(self.sites) - 1, list(args))

    def _head(self, name: Token, given: list[Expr], item: Item) -> None:
        params = [arg for arg in given if isinstance(arg, Variable)]
        expected = [type_ for _, type_ in item.params]
        if [param.type for param in params] != expected or self.heads.setdefault(item.name, params) != params:
            wanted = ", ".join(expected)
            raise self.scope.mistake(
                name,
                f"「{name}」には on の名前 ({wanted}) を渡します",
                f"'{name}' takes ({wanted}), named after 'on'",
            )

    # One method for each step in the grammar

    def _when(self, condition: Syntax) -> Step:
        return tree.When(self.scope.check(condition, "Bool"))

    def _otherwise(self) -> Step:
        return tree.When(tree.Unanswered("Bool"))

    def _once(self) -> Step:
        return tree.When(tree.FirstTime("Bool"))

    def _name_step(self, name: Token, value: Syntax) -> Step:
        bound = self.scope.check(value)
        variable = Variable(bound.type, str(name))
        self.scope = self.scope.binding(variable)
        return tree.Name(variable, bound)

    def _loop(self, node: Syntax) -> Step:
        binder, self.scope = self.scope.binder(node)
        return binder

    def _answer(self, head: Syntax, value: Syntax) -> Step:
        name, args = head.children
        item = self.scope.item(name, "定義", "define", "collect", "fact")
        given: list[Expr] = []
        for arg in args.children if args else []:
            if arg not in self.scope.variables:
                raise self.scope.unheard_of(arg, "名前", "name", self.scope.variables)
            given.append(self.scope.variables[arg])
        self._head(name, given, item)
        return tree.Answer(item.name, self.scope.check(value, item.result), adds=False)

    def _add(self, value: Syntax, call: Syntax) -> Step:
        name, args = call.children
        item = self.scope.names.items[name]
        given = self.scope.arguments(name, args, item)
        added = self.scope.check(value, types.item_of(item.result) or "Int")
        if item.kind == "collect":
            self._head(name, given, item)
            return tree.Answer(item.name, added, adds=True)
        if item.result != "Int" and not types.item_of(item.result):
            raise self.scope.mistake(name, "add できるのは数かリストです", "'add' needs a number or a list")
        return self._effect("add", item.name, given[0] if given else _NOBODY, added)

    def _set(self, call: Syntax, value: Syntax) -> Step:
        name, args = call.children
        item = self.scope.item(name, "状態", "state")
        given = self.scope.arguments(name, args, item)
        return self._effect(
            "set", item.name, given[0] if given else _NOBODY, self.scope.check(value, item.result)
        )

    def _pay(
        self, amount: Syntax, currency: Token, payer: Syntax, payee: Syntax, label: Syntax | None
    ) -> Step:
        vocabulary = self.scope.names.vocabulary
        if currency not in vocabulary.currencies:
            raise self.scope.unheard_of(currency, "単位", "currency", vocabulary.currencies)
        parties = [
            _NOBODY if party.data == "table" else self.scope.check(party, vocabulary.party)
            for party in (payer, payee)
        ]
        named = self.scope.check(label) if label else _NOBODY
        return self._effect("pay", str(currency), self.scope.check(amount, "Int"), *parties, named)

    def _require(self, condition: Syntax) -> Step:
        return self._effect("require", "", self.scope.check(condition, "Bool"))

    def _foul(self) -> Step:
        return self._effect("require", "", tree.Constant("Bool", False))

    def _allow(self) -> Step:
        return self._effect("allow", "")

    def _silence(self) -> Step:
        return self._effect("silent", "")

    def _raise(self, event: Token, payload: Syntax) -> Step:
        return self._effect("raise", str(event), self.scope.check(payload, self._event(event)))

    def _rule(self, value: Syntax) -> Step:
        """A term of several enums is ruled as the one that the host reads."""
        ruled, verdict = self.scope.check(value), self.scope.names.vocabulary.verdict
        if verdict in ruled.type.split("|"):
            return self._effect("rule", verdict, self.scope.taken_as(ruled, verdict))
        if ruled.type not in self.scope.names.records:
            raise self.scope.mistake(
                value,
                f"rule には {verdict} かレコードを渡します。これは {ruled.type} です",
                f"'rule' takes a {verdict} or a record, not {ruled.type}",
            )
        return self._effect("rule", ruled.type, ruled)

    def _say(self, text: Syntax, args: Syntax | None) -> Step:
        values = [self.scope.check(arg) for arg in args.children[0].children] if args else []
        slots = [f"{{{n}}}" for n in range(len(values))]
        for slot in re.findall(r"\{[^{}]*\}|[{}]", "\n".join(text_of(text))):
            if slot not in slots:
                known = " ".join(slots) or "-"
                raise self.scope.mistake(
                    text,
                    f"文中の「{slot}」の値がありません（あるのは {known}）。値は文の後の (…) に並べます",
                    f"nothing fills '{slot}' (there is: {known}); list the values in (…) after the text",
                )
        return self._effect("say", "", *values, text=text_of(text))
