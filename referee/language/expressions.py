"""Checks the types of expressions, and builds their checked trees."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from lark import Token

from referee.language import tree, types
from referee.language.builtins import MAX_NUMBER, SEARCHES
from referee.language.catalog import Item, Type, Wording
from referee.language.hints import OTHER_SPELLINGS, how_to_change, plainly
from referee.language.syntax import RuleFile, Syntax
from referee.language.tree import Expr, Variable
from referee.language.vocabulary import Function, Vocabulary
from referee.text import BadInput, Text

MAX_LIST_DEPTH = 3
"""Each level can double a value's size, while only the outermost list is measured as it runs."""


def term_value(name: str) -> str:
    """How a term is spelt outside rulebooks: `DeadHand` is `dead-hand`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()


@dataclass
class Names:
    """Everything declared so far, by the host and by the rulebook."""

    vocabulary: Vocabulary
    functions: dict[str, list[Function]] = field(default_factory=dict)
    items: dict[str, Item] = field(default_factory=dict)
    terms: dict[Type, dict[str, Wording]] = field(default_factory=dict)
    enums_of: dict[str, list[Type]] = field(default_factory=dict)
    types: set[Type] = field(default_factory=set)
    records: dict[Type, tuple[tuple[str, Type], ...]] = field(default_factory=dict)
    events: dict[str, Type] = field(default_factory=dict)

    def offer(self, functions: Iterable[Function]) -> None:
        for function in functions:
            self.functions.setdefault(function.name, []).append(function)

    def of_kind(self, *kinds: str) -> dict[str, Item]:
        return {name: item for name, item in self.items.items() if item.kind in kinds}

    def callables(self, name: str) -> list[Function]:
        """The functions of that name. A question is among them, as a function with no code."""
        found = self.functions.get(name, [])
        item = self.items.get(name)
        if item and item.result:
            return [*found, Function(item.name, tuple(type_ for _, type_ in item.params), item.result, "")]
        return found


@dataclass(frozen=True)
class Scope:
    """The names visible at one point of one file."""

    names: Names
    file: RuleFile
    variables: Mapping[str, Variable] = field(default_factory=dict)

    def mistake(self, node: Syntax | Token, ja: str, en: str) -> BadInput:
        return BadInput(ja, en, self.file.place(node))

    def unheard_of(self, name: Token, ja: str, en: str, choices: Iterable[str]) -> BadInput:
        if word := (self._term_at(name) if en == "name" else None) or OTHER_SPELLINGS.get(name.lower()):
            typed = term_value(word) if word in self.names.enums_of else name
            return self.mistake(
                name, f"「{typed}」ではなく「{word}」と書きます", f"write '{word}', not '{typed}'"
            )
        mistake = self.mistake(name, f"「{name}」という{ja}はありません", f"there is no {en} '{name}'")
        return mistake.suggesting(name, choices)

    def _term_at(self, name: Token) -> str | None:
        """A term spelt as situations spell it, which reads here as a name or a subtraction."""
        place = self.file.place(name)
        typed = re.match(r"[a-z]+(-[a-z]+)*\b", place.excerpt[place.column - 1 :])
        return next((term for term in self.names.enums_of if typed and term_value(term) == typed[0]), None)

    def item(self, name: Token, ja: str, *kinds: str) -> Item:
        item = self.names.items.get(name)
        if item is None:
            raise self.unheard_of(name, ja, kinds[0], self.names.of_kind(*kinds))
        if item.kind not in kinds:
            said = Text(
                f"「{name}」は {item.kind} で、ここには書けません",
                f"'{name}' is a {item.kind}, which cannot come here",
            )
            raise self.advising(name, said, how_to_change(item))
        return item

    def advising(self, node: Syntax | Token, said: Text, advice: Text | None) -> BadInput:
        if advice is None:
            return self.mistake(node, *said)
        return self.mistake(node, f"{said.ja}。{advice.ja}", f"{said.en}; {advice.en}")

    def type(self, node: Syntax | Token) -> Type:
        if not isinstance(node, Token):
            return f"[{self.type(node.children[0])}]"
        if node not in self.names.types:
            raise self.unheard_of(node, "型", "type", self.names.types)
        return str(node)

    def binding(self, *variables: Variable) -> Scope:
        return replace(self, variables={**self.variables, **{each.name: each for each in variables}})

    def check(self, node: Syntax, expected: Type | None = None) -> Expr:
        if node.data == "member" and expected in self.names.terms:
            self._require_term(node.children[0], str(expected))
        expr: Expr = getattr(self, f"_{node.data}")(node, *node.children)
        if expr.type.startswith("[" * (MAX_LIST_DEPTH + 1)):
            raise self.mistake(
                node,
                f"リストの入れ子は {MAX_LIST_DEPTH} 段までです",
                f"lists nest at most {MAX_LIST_DEPTH} deep",
            )
        return expr if expected is None else self._expect(node, expr, expected)

    def _require_term(self, name: Token, enum: Type) -> None:
        if enum not in self.names.enums_of.get(name, ()):
            line = f'extend {enum} {name} "…"'
            raise self.mistake(
                name,
                f"{enum} に「{name}」はありません。新しく作るなら「{line}」の行を足します",
                f"there is no {enum} '{name}'; if it is new, add the line: {line}",
            ).suggesting(name, (term for term, enums in self.names.enums_of.items() if enum in enums))

    def arguments(self, name: Token, args: Syntax | None, item: Item) -> list[Expr]:
        given = args.children[0].children if args else []
        if len(given) != len(item.params):
            raise self._misfit(name, [self.check(arg) for arg in given], [[t for _, t in item.params]])
        return [self.check(arg, type_) for arg, (_, type_) in zip(given, item.params, strict=True)]

    def cost(self, preference: Syntax) -> Expr:
        """A number or, after `least`, a list of numbers that cannot be set against one another."""
        (node,) = preference.children
        if preference.data == "most":
            return self._minus(preference, node)
        cost = self.check(node)
        return cost if cost.type == "[Int]" else self._expect(node, cost, "Int")

    def binder(self, node: Syntax) -> tuple[tree.Binder, Scope]:
        name, source, *conditions = node.children
        items = self._items(source)
        variable = Variable(items.type[1:-1], str(name))
        inner = self.binding(variable)
        while_, where = (condition and inner.check(condition, "Bool") for condition in conditions)
        return tree.Binder(variable, items, while_, where), inner

    # Fitting types

    def taken_as(self, expr: Expr, type_: Type) -> Expr:
        """A term of several enums, as one of them."""
        return (
            tree.Apply(type_, Function("as", (expr.type,), type_, "{0}"), [expr])
            if expr.type != type_
            else expr
        )

    def _coerce(self, expr: Expr, expected: Type) -> Expr | None:
        if types.fits(expr.type, expected):
            return expr
        for (source, target), code in self.names.vocabulary.coercions.items():
            if target == expected and types.fits(expr.type, source):
                return tree.Apply(target, Function("", (source,), target, code), [expr])
        return None

    def _expect(self, node: Syntax, expr: Expr, expected: Type) -> Expr:
        coerced = self._coerce(expr, expected)
        if coerced is None:
            wanted, given = plainly(expected), plainly(expr.type)
            said = Text(
                f"{wanted.ja} が必要ですが、これは {given.ja} です", f"expected {wanted.en}, not {given.en}"
            )
            advice = None
            if (expected, expr.type) == ("Bool", "Int"):
                advice = Text("数は「>= 1」のように比べます", "compare the number, as in '>= 1'")
            elif types.item_of(expected) and types.fits(expr.type, expected[1:-1]):
                advice = Text("1つだけでも […] で囲みます", "put it in [brackets], even if there is only one")
            raise self.advising(node, said, advice)
        return coerced

    def _alike(self, nodes: list[Syntax], exprs: list[Expr]) -> tuple[Type, list[Expr]]:
        """The one type that all of `exprs` can be taken as, and each taken as it."""
        common = types.NOTHING
        for expr in exprs:
            widens = self._coerce(Variable(common, ""), expr.type) and not types.item_of(expr.type)
            common = types.join(common, expr.type) or (expr.type if widens else common)
        return common, [self._expect(node, expr, common) for node, expr in zip(nodes, exprs, strict=True)]

    def _items(self, node: Syntax) -> Expr:
        expr = self.check(node)
        targets = [target for source, target in self.names.vocabulary.coercions if source == expr.type]
        for type_ in filter(types.item_of, [expr.type, *targets]):
            return self._expect(node, expr, type_)
        raise self.mistake(
            node, f"リストが必要ですが、これは {expr.type} です", f"expected a list, not {expr.type}"
        )

    def _apply(self, name: Token, args: list[Expr]) -> Expr:
        known = self.names.callables(name)
        if not known:
            every = [*self.variables, *self.names.functions, *self.names.items]
            raise self.unheard_of(name, "名前", "name", filter(self._usable, every))
        candidates = [function for function in known if len(function.params) == len(args)]
        attempts = [(function, args) for function in candidates] + [
            (function, [self._coerce(arg, t) or arg for arg, t in zip(args, function.params, strict=True)])
            for function in candidates
        ]
        for function, given in attempts:
            if result := types.apply(function.params, function.result, [arg.type for arg in given]):
                if not function.code:
                    return tree.Ask(result, function.name, given)
                return tree.Apply(result, function, self._likened(given) if function in SEARCHES else given)
        raise self._misfit(name, args, [function.params for function in known])

    def _likened(self, args: list[Expr]) -> list[Expr]:
        """What is compared with a literal is first stripped of all that the literal does not spell out."""
        found = [self._likeness(arg) for arg in args]
        function = next(filter(None, found), None)
        if function is None or any(not own and _literals(arg) for arg, own in zip(args, found, strict=True)):
            return args
        return [arg if own else _mapped(function, arg) for arg, own in zip(args, found, strict=True)]

    def _likeness(self, expr: Expr) -> Function | None:
        functions = {self.names.vocabulary.likeness(value) for value in _literals(expr)}
        return functions.pop() if len(functions) == 1 else None

    def _usable(self, name: str) -> bool:
        return name in self.variables or bool(self.names.callables(name))

    def _misfit(self, name: Token, args: list[Expr], accepted: Iterable[Iterable[Type]]) -> BadInput:
        given = ", ".join(arg.type for arg in args)
        options = [f"({', '.join(params)})" for params in accepted]
        return self.mistake(
            name,
            f"「{name}」に ({given}) は渡せません。渡せるのは {' か '.join(options)} です",
            f"'{name}' takes {' or '.join(options)}, not ({given})",
        )

    # One method for each rule of the grammar

    def _number(self, node: Syntax, digits: Token) -> Expr:
        if len(digits) >= len(str(MAX_NUMBER)):
            raise self.mistake(node, "数が大きすぎます", "this number is too large")
        if len(digits) > 1 and digits.startswith("0"):
            raise self.mistake(
                node,
                "数にカンマや先頭の0は付けません（例: 4000）",
                "write numbers without commas or leading zeros: 4000",
            )
        return tree.Constant("Int", int(digits))

    def _literal(self, node: Syntax, text: Token) -> Expr:
        try:
            return tree.Constant(*self.names.vocabulary.literal(text))
        except BadInput as error:
            raise error.at(self.file.place(node)) from None

    def _yes(self, node: Syntax) -> Expr:
        return tree.Constant("Bool", True)

    def _no(self, node: Syntax) -> Expr:
        return tree.Constant("Bool", False)

    def _silent(self, node: Syntax) -> Expr:
        return tree.Silence(types.NOTHING)

    def _member(self, node: Syntax, name: Token) -> Expr:
        if name not in self.names.enums_of:
            raise self.unheard_of(name, "用語", "term", self.names.enums_of)
        return tree.Constant("|".join(self.names.enums_of[name]), term_value(name))

    def _call(self, node: Syntax, name: Token, args: Syntax | None) -> Expr:
        if args is None and name in self.variables:
            return self.variables[name]
        given, known = args.children[0].children if args else [], self.names.callables(name)
        for arg, type_ in zip(given, known[0].params if len(known) == 1 else (), strict=False):
            if arg.data == "member" and type_ in self.names.terms:
                self._require_term(arg.children[0], type_)
        return self._apply(name, [self.check(arg) for arg in given])

    _construct = _call

    def _field(self, node: Syntax, owner: Syntax, name: Token) -> Expr:
        return self._apply(name, [self.check(owner)])

    def _operator(self, node: Syntax, left: Syntax, sign: Syntax, right: Syntax) -> Expr:
        return self._apply(sign.children[0], [self.check(left), self.check(right)])

    def _sign(self, node: Syntax, sign: str, *args: Expr) -> Expr:
        return self._apply(Token("", sign, line=node.meta.line, column=node.meta.column), list(args))

    def _minus(self, node: Syntax, value: Syntax) -> Expr:
        return self._sign(node, "-", self.check(value, "Int"))

    def _negate(self, node: Syntax, value: Syntax) -> Expr:
        return self._sign(node, "not", self.check(value, "Bool"))

    def _not_in(self, node: Syntax, left: Syntax, right: Syntax) -> Expr:
        return self._sign(node, "not", self._sign(node, "in", self.check(left), self.check(right)))

    def _logic(self, operator: Literal["and", "or"], *nodes: Syntax) -> Expr:
        operands: list[Expr] = []
        for expr in (self.check(node, "Bool") for node in nodes):
            operands += (
                expr.operands if isinstance(expr, tree.Logic) and expr.operator == operator else [expr]
            )
        return tree.Logic("Bool", operator, operands)

    def _both(self, node: Syntax, left: Syntax, right: Syntax) -> Expr:
        return self._logic("and", left, right)

    def _either(self, node: Syntax, left: Syntax, right: Syntax) -> Expr:
        return self._logic("or", left, right)

    def _list(self, node: Syntax, items: Syntax | None) -> Expr:
        nodes = items.children if items else []
        item, exprs = self._alike(nodes, [self.check(each) for each in nodes])
        return tree.Apply(f"[{item}]", tuple_of("", [item] * len(exprs), f"[{item}]"), exprs)

    def _if(self, node: Syntax, condition: Syntax, *branches: Syntax) -> Expr:
        test = self.check(condition, "Bool")
        type_, (then, otherwise) = self._alike(list(branches), [self.check(each) for each in branches])
        return tree.If(type_, test, then, otherwise)

    def _let(self, node: Syntax, name: Token, value: Syntax, body: Syntax) -> Expr:
        bound = self.check(value)
        variable = Variable(bound.type, str(name))
        result = self.binding(variable).check(body)
        return tree.Let(result.type, variable, bound, result)

    def _match(self, node: Syntax, subjects: Syntax, *arms: Syntax) -> Expr:
        values = [self.check(subject) for subject in subjects.children]
        variables = [Variable(value.type, "") for value in values]
        bodies = [arm.children[-1] for arm in arms[:-1]] + [arms[-1]]
        type_, results = self._alike(bodies, [self.check(body) for body in bodies])
        result = results[-1]
        for arm, body in reversed(list(zip(arms[:-1], results, strict=False))):
            result = tree.If(type_, self._row_matches(arm, variables), body, result)
        for variable, value in reversed(list(zip(variables, values, strict=True))):
            result = tree.Let(type_, variable, value, result)
        return result

    def _row_matches(self, arm: Syntax, variables: list[Variable]) -> Expr:
        patterns, count = arm.children[:-1], len(variables)
        if len(patterns) != count:
            raise self.mistake(arm, f"この行には {count} 列が必要です", f"this row needs {count} columns")
        tests = [
            self._sign(pattern, "==", variable, self.check(pattern))
            for variable, pattern in zip(variables, patterns, strict=True)
            if pattern.data != "anything"
        ]
        return tree.Logic("Bool", "and", tests) if tests else tree.Constant("Bool", True)

    def _quantified(self, node: Syntax, word: Syntax, *rest: Syntax) -> Expr:
        quantifier, scope, binders = str(word.children[0]), self, []
        for each in rest[:-1]:
            binder, scope = scope.binder(each)
            binders.append(binder)
        body = scope.check(rest[-1], {"each": None, "sum": "Int"}.get(quantifier, "Bool"))
        type_ = {"each": f"[{body.type}]", "count": "Int"}.get(quantifier, body.type)
        return tree.Quantified(type_, quantifier, binders, body)

    def _best(self, node: Syntax, choice: Syntax, merit: Syntax) -> Expr:
        binder, scope = self.binder(choice)
        candidates = binder.source
        if binder.while_ or binder.where:
            candidates = tree.Quantified(candidates.type, "each", [binder], binder.variable)
        key = scope.check(merit)
        key = key if key.type == "[Int]" else self._expect(merit, key, "Int")
        return tree.Best(binder.variable.type, binder.variable, candidates, key)

    def _decide(self, node: Syntax, name: Token, source: Syntax, principle: Token, args: Syntax) -> Expr:
        candidates = self._items(source)
        variable = Variable(candidates.type[1:-1], str(name))
        given = self.binding(variable).arguments(principle, args, self.item(principle, "原則", "principle"))
        return tree.Decide(variable.type, variable, candidates, str(principle), given)

    def _known(self, node: Syntax, value: Syntax) -> Expr:
        return tree.Known("Bool", self.check(value))

    def _unknown(self, node: Syntax, fact: Syntax) -> Expr:
        expr = self.check(fact)
        if isinstance(expr, tree.Apply) and expr.function.maybe:
            return tree.Missing(expr.type, expr)
        if isinstance(expr, tree.Ask) and self.names.items[expr.question].kind in ("fact", "state"):
            return tree.Missing(expr.type, expr)
        raise self.mistake(fact, "unknown には事実の名前を渡します", "'unknown' takes a fact")

    def _among(self, node: Syntax, value: Syntax, choices: Syntax) -> Expr:
        expr = self.check(value)
        return tree.Among(expr.type, expr, self.check(choices, f"[{expr.type}]"))

    def _after(self, node: Syntax, call: Syntax, event: Token, payload: Syntax) -> Expr:
        name, args = call.children
        item = self.item(name, "定義", "define", "collect", "fact", "state")
        if event not in self.names.events:
            raise self.unheard_of(event, "イベント", "event", self.names.events)
        question = tree.Ask(item.result, item.name, self.arguments(name, args, item))
        return tree.After(item.result, question, str(event), self.check(payload, self.names.events[event]))

    def _suppose(self, node: Syntax, subject: Syntax, name: Token, value: Syntax) -> Expr:
        fact = self.item(name, "事実", "fact")
        owner = fact.params[0][1] if fact.params else ""
        holders, coercions = self.names.vocabulary.holders, self.names.vocabulary.coercions
        # A holder that stands for another keeps its facts there.
        owner = next((other for own, other in coercions if own == owner and other in holders), owner)
        code = holders[owner].suppose
        if not code:
            raise self.mistake(name, f"「{name}」は仮定できません", f"'{name}' cannot be supposed")
        args = [self.check(subject, owner), tree.Constant("", fact.name), self.check(value, fact.result)]
        return tree.Apply(owner, Function("suppose", (owner, "", fact.result), owner, code), args)


def _literals(expr: Expr) -> list[object]:
    """The values in a constant, or in a list of nothing but constants."""
    if isinstance(expr, tree.Constant):
        return list(expr.value) if isinstance(expr.value, tuple) else [expr.value]
    if isinstance(expr, tree.Apply) and not expr.function.name and types.item_of(expr.type):
        parts = [_literals(arg) for arg in expr.args]
        return [value for part in parts for value in part] if all(parts) else []
    return []


def _mapped(function: Function, expr: Expr) -> Expr:
    """`function` of a value, or of each item of a list."""
    if item := types.item_of(expr.type):
        variable = Variable(item, "")
        binder = tree.Binder(variable, expr, None, None)
        return tree.Quantified(expr.type, "each", [binder], _mapped(function, variable))
    if expr.type != function.result or (isinstance(expr, tree.Apply) and expr.function == function):
        return expr
    return tree.Apply(expr.type, function, [expr])


def tuple_of(name: str, params: list[Type], result: Type) -> Function:
    """Lists and records are both tuples when they run."""
    return Function(
        name, tuple(params), result, "(" + "".join(f"{{{n}}}, " for n in range(len(params))) + ")"
    )
