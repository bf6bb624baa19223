"""Writes an expression as Python: some statements, then the code for its value.

Loops become `for` statements, which CPython runs far faster than generator expressions.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext

from referee.engine.plan import Plan
from referee.engine.writer import RESULT, Writer, tuple_code
from referee.language import tree
from referee.language.catalog import Type
from referee.language.tree import Expr
from referee.language.types import item_of


class ExpressionWriter(Writer):
    def __init__(self, plan: Plan, traced: bool) -> None:
        super().__init__(traced)
        self.plan = plan
        self.vocabulary = plan.vocabulary
        self.book = plan.edition.book
        self.bound: dict[tree.Variable, str] = {}
        self.owner = ""
        """The item being written."""
        self.asked: Counter[str] = Counter()
        """For each question, 1 if the code so far can ask it only once with the same arguments, or more."""
        self.asked_once_with: set[str] | None = None
        """The arguments of the function being written, while that is sure not to be run again with them."""

    def value(self, expr: Expr) -> str:
        code: str = getattr(self, f"_{type(expr).__name__.lower()}")(expr)
        return code

    def test(self, expr: Expr) -> str:
        """Code that is only as true or false as a condition: an empty list or mask is not compared."""
        if isinstance(expr, tree.Logic):
            return self._junction(expr, self.test)
        if isinstance(expr, tree.Ask) and not self.traced and (code := self._inline(expr, self.test)):
            return code
        if not isinstance(expr, tree.Apply):
            return self.value(expr)
        name, args = expr.function.name, expr.args
        if name == "not":
            return f"(not {self.test(args[0])})"
        if name in ("==", "!=") and _is_empty(args[1]):
            return f"({'not ' * (name == '==')}{self.value(args[0])})"
        code = self.value(expr)
        return code.removesuffix(" != 0)") + ")" if expr.function.code.endswith(" != 0)") else code

    def name(self, expr: Expr) -> str:
        """Code for a value that may be used more than once."""
        code = self.value(expr)
        return (
            code
            if code.isalnum() or code.isidentifier() or isinstance(expr, tree.Constant)
            else self.once(code)
        )

    def bind(self, variables: list[tree.Variable]) -> list[str]:
        self.bound.update((variable, self.fresh()) for variable in variables)
        return [self.bound[variable] for variable in variables]

    def call(self, target: str, args: list[str]) -> str:
        return f"{self.plan.symbols[target]}({', '.join(['T', 'X', *args])})"

    def spend(self) -> None:
        if self.owner in self.plan.metered:
            self.write(f"spend({'X.work' if self.traced else 'X'}, 1)")

    def bounded(self, code: str) -> str:
        metered = self.owner in self.plan.metered
        return f"bounded({'X.work' if self.traced else 'X'}, {code})" if metered else code

    def grow(self, items: str, more: str) -> None:
        self.write(f"{items} = {self.bounded(f'{items} + {more}')}")

    @contextmanager
    def loop(self, binder: tree.Binder) -> Iterator[None]:
        with self.over(binder.variable, self.value(binder.source)):
            if binder.while_:
                self.write(f"if not {self.test(binder.while_)}: break")
            if binder.where:
                self.write(f"if not {self.test(binder.where)}: continue")
            yield

    @contextmanager
    def over(self, variable: tree.Variable, source: str) -> Iterator[str]:
        outer, self.asked_once_with = self.asked_once_with, None
        with self.block(f"for {(name := self.bind([variable])[0])} in {source}"):
            self.spend()
            yield name
        self.asked_once_with = outer

    def facts(self, question: str, args: list[str]) -> str:
        """Code for the dictionary in which a fact or state is kept."""
        return self.vocabulary.holders[self._holder(question)].facts.format(*args)

    def missing(self, name: str, owner: Type, args: list[str], type_: Type, result: str) -> str:
        """A statement for when nobody knows `name`. The traced form may have been told what to assume."""
        if not self.traced:
            return "raise Unknown"
        gap = self.gap(name, owner, args, type_)
        terms = (True, False) if type_ == "Bool" else tuple(self.book.catalog.terms.get(type_, ()))
        return f"{result} = X.missing({gap}, {self.vocabulary.domains.get(type_) or self.constant(terms)})"

    def gap(self, name: str, owner: Type, args: list[str], type_: Type) -> str:
        holder = self.vocabulary.holders.get(owner)
        subject = holder.subject.format(*args) if holder else "None"
        return tuple_code([*map(self.constant, ("fact", name, owner)), subject, self.constant(type_)])

    def fact_gap(self, question: str, args: list[str]) -> str:
        return self.gap(question, self._holder(question), args, self.book.questions[question].item.result)

    def missing_fact(self, question: str, args: list[str], result: str) -> str:
        return self.missing(
            question, self._holder(question), args, self.book.questions[question].item.result, result
        )

    def _holder(self, question: str) -> Type:
        return "".join(type_ for _, type_ in self.book.questions[question].item.params)

    # One method for each kind of expression

    def _constant(self, expr: tree.Constant) -> str:
        return self.constant(expr.value)

    def _variable(self, expr: tree.Variable) -> str:
        return self.bound[expr]

    def _apply(self, expr: tree.Apply) -> str:
        function = expr.function
        if _is_literal(expr):
            return self.constant(self._folded(expr))
        if self.traced and (fact := self.vocabulary.defaulted.get(function.name)):
            owner, args = "".join(function.params[:1]), [self.name(arg) for arg in expr.args[:1]]
            self.write(f"X.read({self.gap(fact, owner, args, '')}, None)")
        if not function.maybe:
            given = []
            for position, arg in enumerate(expr.args):
                code = self.name(arg) if function.code.count(f"{{{position}}}") > 1 else self.value(arg)
                given.append(self.bounded(code) if item_of(arg.type) else code)
            code = function.code.format(*given)
            if item_of(expr.type) or function.name == "*" or function.name in self.book.catalog.records:
                code = self.bounded(code)
            return self.worked_out.get(code, code)
        args = [self.name(arg) for arg in expr.args]
        missing = self.missing(function.name, "".join(function.params[:1]), args, function.result, RESULT)
        return self.once(function.code.format(*args), missing)

    def _folded(self, expr: Expr) -> object:
        """The value of a literal, worked out now."""
        if isinstance(expr, tree.Constant):
            return expr.value
        assert isinstance(expr, tree.Apply)
        values = {f"c{n}": self._folded(arg) for n, arg in enumerate(expr.args)}
        return eval(expr.function.code.format(*values), {**self.vocabulary.namespace, **values})

    def _ask(self, expr: tree.Ask) -> str:
        name, plan = expr.question, self.plan
        if self.traced:
            return self.assign(self.call(name, [self.value(arg) for arg in expr.args]))
        if name in plan.fixed:
            return f"{plan.symbols[name]}_"
        if name in plan.tabled:
            return f"{plan.symbols[name]}_[{self.value(expr.args[0])}]"
        if code := self._inline(expr, self.value):
            return code
        args = [self.name(arg) for arg in expr.args]
        if name in plan.inlined:
            return self.once(self._stored(name, args), "raise Unknown")
        call = self.call(name, args)
        if name in plan.places:
            return self.once(f"{args[0]}.answers[{plan.places[name]}]", f"{RESULT} = {call}")
        if call not in self.worked_out:
            self.asked[name] += 1 if self.asked_once_with == set(args) else 2
        return self.once(call)

    def _stored(self, name: str, args: list[str]) -> str:
        """Code for a fact or state that no clause derives."""
        question = self.book.questions[name]
        self.bound.update(zip(question.params, args, strict=True))
        default = self.value(question.default) if question.default else "None"
        return f"{self.facts(name, args)}.get({self.constant(name)}, {default})"

    def _inline(self, expr: tree.Ask, code_of: Callable[[Expr], str]) -> str | None:
        """Code for a definition that is written in place of asking. Its statements are not run twice."""
        question = self.book.questions[expr.question]
        if expr.question not in self.plan.inlined or question.item.kind != "define" or not question.default:
            return None
        args = [self.name(arg) for arg in expr.args]
        key = f"{code_of.__name__} of {self.call(expr.question, args)}"
        if key not in self.worked_out:
            self.bound.update(zip(question.params, args, strict=True))
            code = code_of(question.default)
            self.worked_out[key] = code
        return self.worked_out[key]

    def _logic(self, expr: tree.Logic) -> str:
        return self._junction(expr, self.value)

    def _junction(self, expr: tree.Logic, code_of: Callable[[Expr], str]) -> str:
        operands: list[tuple[list[str], str]] = []
        with ExitStack() as later:
            for operand in expr.operands:
                with self.aside() as lines:
                    code = code_of(operand)
                if operands and not lines and not self.traced:
                    lines, earlier = operands.pop()
                    code = f"{earlier} {expr.operator} {code}"
                operands.append((lines, code))
                later.enter_context(self.maybe_run())
        if not any(lines for lines, _ in operands[not self.traced :]):
            self.paste(operands[0][0])
            return "(" + f" {expr.operator} ".join(code for _, code in operands) + ")"
        result, gap = self.fresh(), self.fresh()
        unsettled = result if expr.operator == "and" else f"not {result}"
        self.trace(f"{gap} = None; {result} = {expr.operator == 'and'}")
        for position, (lines, code) in enumerate(operands):
            guard = self.block(f"if {unsettled}") if position else nullcontext()
            with guard, self.catching(f"{gap} = defer({gap}, e)"):
                self.paste([*lines, f"{result} = {code}"])
        self.trace(f"if {gap} and {unsettled}: raise {gap}")
        return result

    def _if(self, expr: tree.If) -> str:
        condition = self.test(expr.condition)
        with self.maybe_run(), self.aside() as then_lines:
            then = self.value(expr.then)
        with self.maybe_run(), self.aside() as else_lines:
            otherwise = self.value(expr.otherwise)
        if not then_lines and not else_lines:
            return f"({then} if {condition} else {otherwise})"
        # A chain of choices shares one name for its result.
        chained = isinstance(expr.otherwise, tree.If) and otherwise.isidentifier()
        result = otherwise if chained else self.fresh()
        for header, lines, code in ((f"if {condition}", then_lines, then), ("else", else_lines, otherwise)):
            with self.block(header):
                self.paste(lines if code == result else [*lines, f"{result} = {code}"])
        return result

    def _let(self, expr: tree.Let) -> str:
        self.bound[expr.variable] = self.name(expr.value)
        return self.value(expr.body)

    def _quantified(self, expr: tree.Quantified) -> str:
        if expr.quantifier in ("any", "all"):
            return self._search(expr.quantifier == "any", expr.binders, expr.body)
        result = self.assign("()" if expr.quantifier == "each" else "0")
        with ExitStack() as loops:
            whole = expr.quantifier == "each" and takes_all(expr.binders[-1], expr.body)
            for binder in expr.binders[: -1 if whole else None]:
                loops.enter_context(self.loop(binder))
            if whole:
                self.grow(result, self.value(expr.binders[-1].source))
            elif expr.quantifier == "each":
                self.grow(result, tuple_code([self.value(expr.body)]))
            else:
                self.write(f"{result} += {self.value(expr.body)}")
        return result

    def _search(self, wanted: bool, binders: list[tree.Binder], body: Expr) -> str:
        """`any` looks for a yes and `all` for a no. One that is found is the whole derivation."""
        if not binders:
            return self.test(body)
        result, gap, start = self.assign(str(not wanted)), self.fresh(), self.mark()
        self.trace(f"{gap} = None")
        with self.loop(binders[0]), self.catching(f"{gap} = defer({gap}, e)"):
            turn = self.mark()
            with self.block(f"if {'' if wanted else 'not '}{self._search(wanted, binders[1:], body)}"):
                self.trace(f"del S[{start}:{turn}]")
                self.write(f"{result} = {wanted}; break")
        self.trace(f"if {gap} and {result} != {wanted}: raise {gap}")
        return result

    def _best(self, expr: tree.Best) -> str:
        candidates = self.name(expr.candidates)
        result, top, reasons = self.assign(f"{candidates}[0]"), self.fresh(), self.fresh()
        with self.block(f"if len({candidates}) > 1"):
            self.write(f"{top} = None")
            start = self.mark()
            with self.over(expr.variable, candidates) as candidate:
                merit = self.name(expr.merit)
                with self.block(f"if {top} is None or {merit} > {top}"):
                    self.write(f"{top} = {merit}; {result} = {candidate}")
                    self.trace(f"{reasons} = X.cut({start})")
                self.drop(start)
            self.trace(f"S += {reasons}")
        return result

    def _decide(self, expr: tree.Decide) -> str:
        start, options = self.mark(), self.assign("[]")
        with self.loop(tree.Binder(expr.variable, expr.candidates, None, None)):
            args = [self.bound[expr.variable], *map(self.value, expr.args)]
            self.write(f"{options}.append({self.call(expr.principle, args)})")
        principle, type_ = self.constant(expr.principle), self.constant(expr.type)
        return self.assign(
            f"X.decide({start}, {principle}, {type_}, {options})" if self.traced else f"only({options})"
        )

    def _known(self, expr: tree.Known) -> str:
        if not self.traced and (lookup := self._lookup(expr.value)):
            return f"({self.once(lookup)} is not None)"
        start, result = self.mark(), self.assign("True")
        # An assumption made to explore a branch is not knowledge.
        self.trace(f"{(saved := self.fresh())} = X.assumed, X.answers; X.assumed, X.answers = {{}}, {{}}")
        with self.block("try"):
            self.write(self.value(expr.value))
        self.write(f"except Unknown: {result} = False")
        self.trace(f"finally: X.assumed, X.answers = {saved}")
        self.drop(start)
        return result

    def _lookup(self, expr: Expr) -> str | None:
        """Code that gives `None` for an unknown value, if that is the only way for `expr` to be unknown."""
        if not isinstance(expr, tree.Apply | tree.Ask) or not all(map(_is_certain, expr.args)):
            return None
        if isinstance(expr, tree.Apply):
            return expr.function.code.format(*map(self.name, expr.args)) if expr.function.maybe else None
        stored = (
            expr.question in self.plan.inlined and self.book.questions[expr.question].item.kind != "define"
        )
        return self._stored(expr.question, [*map(self.name, expr.args)]) if stored else None

    def _missing(self, expr: tree.Missing) -> str:
        fact, result = expr.fact, self.fresh()
        args = [self.name(arg) for arg in fact.args]
        if isinstance(fact, tree.Ask):
            self.write(self.missing_fact(fact.question, args, result))
        else:
            self.write(
                self.missing(fact.function.name, "".join(fact.function.params[:1]), args, fact.type, result)
            )
        return result

    def _among(self, expr: tree.Among) -> str:
        if not self.traced:
            return self.value(expr.value)
        choices = self.name(expr.choices)
        with self.block("try"):
            result = self.assign(self.value(expr.value))
        self.write(f"except Unknown as e: raise offering(e, {choices})")
        return result

    def _after(self, expr: tree.After) -> str:
        """A trial must get past what is unknown, which only the traced form can."""
        if not self.traced:
            self.write("raise LookupError")
            return self.assign("None")
        payload, args = self.value(expr.payload), tuple_code([*map(self.value, expr.question.args)])
        event, question = self.constant(expr.event), self.constant(expr.question.question)
        return self.assign(f"after(T, X, EXPORTS, {event}, {payload}, {question}, {args})")

    def _unanswered(self, expr: tree.Unanswered) -> str:
        """The plain form only sees that there is an answer. Falling back is left to the traced form."""
        sites = self.constant(
            frozenset(
                number
                for number, site in enumerate(self.book.catalog.sites)
                if site.kind == "pay" or (site.kind, site.detail) == ("rule", self.vocabulary.verdict)
            )
        )
        if self.traced:
            return self.assign(f"X.unanswered({sites})")
        self.write(f"if {sites}.isdisjoint(effect[0] for effect in E): raise LookupError")
        return self.assign("False")

    def _firsttime(self, expr: tree.FirstTime) -> str:
        key, reached = self.constant(f"once in {self.owner}"), "X.passed" if self.traced else "X"
        result = self.assign(f"{key} not in {reached}")
        self.write(f"{reached}[{key}] = 1")
        return result

    def _silence(self, expr: tree.Silence) -> str:
        self.write(
            f"X.missing(('silent', {self.constant(self.owner)}), ())" if self.traced else "raise Unknown"
        )
        return self.assign("None")


def _is_literal(expr: Expr) -> bool:
    """A constant, or a list or conversion of literals."""
    if isinstance(expr, tree.Apply):
        return not expr.function.name and all(map(_is_literal, expr.args))
    return isinstance(expr, tree.Constant)


def _is_certain(expr: Expr) -> bool:
    """Whether a value is at hand whatever is unknown."""
    return all(
        not node.function.maybe
        if isinstance(node, tree.Apply)
        else isinstance(node, tree.Variable | tree.Constant)
        for node in expr.nodes
    )


def takes_all(binder: tree.Binder, item: Expr) -> bool:
    """Whether a loop only copies its list."""
    return item is binder.variable and not binder.where and not binder.while_


def _is_empty(expr: Expr) -> bool:
    if isinstance(expr, tree.Apply):
        return expr.function.code in ("0", "()")
    return isinstance(expr, tree.Constant) and expr.value in (0, ())
