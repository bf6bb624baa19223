"""Writes an edition as a Python module, in a plain form that is fast or a traced form that explains.

Every function takes the world `T` and a context `X`. In the plain form `X` is a dictionary of answers
already found (`memory` has the other places that keep them), and an event appends `(site, *values)` to `E`
for each effect. In the traced form `X` is a `Tracer`, and `S` is its pile of steps. `CHOSEN` holds answers
that take the place of fixed ones, so that other settings can be tried without compiling again.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext

from referee.engine.expressions import ExpressionWriter, takes_all
from referee.engine.plan import Plan
from referee.engine.writer import tuple_code
from referee.language import tree, types


def generate(plan: Plan, traced: bool) -> tuple[str, dict[str, object]]:
    """The module's source, and the constants that it refers to by name."""
    writer = _ModuleWriter(plan, traced)
    writer.module()
    return "\n".join(writer.lines), dict(writer.constants.values())


class _ModuleWriter(ExpressionWriter):
    def module(self) -> None:
        """Those that ask are written first, to learn which answers are worth keeping, and run last."""
        functions = []
        for name, symbol in reversed(self.plan.symbols.items()):
            self.owner, self.asked_once_with = name, None
            with self.scratch(), self.aside() as lines:
                if name in self.book.questions:
                    self._question(self.book.questions[name])
                elif name in self.book.principles:
                    self._principle(self.book.principles[name])
                else:
                    self._event(name)
                self._export(name, symbol)
            functions.append(lines)
        self.lines = [line for lines in reversed(functions) for line in lines]

    def _export(self, name: str, symbol: str) -> None:
        plan, question = self.plan, self.book.questions.get(name)
        about = (
            {param.type.strip("[]") for param in question.params} if question and not self.traced else set()
        )
        self.write(
            f"EXPORTS[{self.constant(name)}] = {f'afresh({symbol})' if about & plan.subjects else symbol}"
        )
        if name in plan.fixed and not self.traced:
            self.write(f"{symbol}_ = {symbol}(None, {{}})")
        elif name in plan.tabled and not self.traced:
            self.write(f"{symbol}_ = tabled({symbol})")

    def _principle(self, principle: tree.Principle) -> None:
        args = self.bind(principle.params)
        with self.block(f"def {self.call(principle.item.name, ['candidate', *args])}"):
            self.trace("S = X.steps")
            self.write("objections = ()")
            with self.catching(f"raise X.blame(e, {self.constant(self.owner)})"):
                for demand in principle.demands:
                    self._objections(demand)
                costs = tuple_code([self.value(cost) for cost in principle.costs])
                self.write(f"return Option(candidate, {tuple_code(args)}, objections, {costs})")

    def _objections(self, demand: tree.Expr) -> None:
        if isinstance(demand, tree.Quantified) and demand.quantifier == "all" and len(demand.binders) == 1:
            variable = demand.binders[0].variable
            with self.loop(demand.binders[0]):
                culprit = f"({self.constant(variable.type)}, {self.bound[variable]})"
                self.write(f"if not {self.value(demand.body)}: objections += ({culprit},)")
        else:
            self.write(f"if not {self.value(demand)}: objections += (('', None),)")

    # Questions

    def _question(self, question: tree.Question) -> None:
        name, args = self.constant(question.item.name), self.bind(question.params)
        with self.block(f"def {self.call(question.item.name, args)}"):
            self.asked_once_with = set(args)
            memory = self._recall(question.item.name, args)
            self.trace(f"S = X.steps; start = len(S); applied = []; spoke = False; at = {name}")
            with self.catching("raise X.blame(e, at)"):
                if question.item.kind in ("fact", "state"):
                    self._fact(question, args)
                elif question.item.name in self.plan.fixed:
                    self.write(f"r = CHOSEN.get({name}); spoke = True")
                    with self.block("if r is None"):
                        self._derive(question, args)
                else:
                    self._derive(question, args)
            self.trace(f"S += applied; X.answer(start, {name}, {tuple_code(args)}, r, spoke)")
            self.write(f"{memory} = r; return r" if memory else "return r")

    def _recall(self, question: str, args: list[str]) -> str | None:
        """Return an answer that is already known. Gives the place where the plain form keeps a new one."""
        name = self.constant(question)
        if self.traced:
            self.write(f"if (r := X.recall({name}, {tuple_code(args)})) is not None: return r")
        elif question in self.plan.places:
            return f"{args[0]}.answers[{self.plan.places[question]}]"
        elif self.asked[question] > 1:
            key = tuple_code([name, *args]) if args else name
            self.write(f"if (r := X.get(key := {key})) is not None: return r")
            return "X[key]"
        return None

    def _fact(self, question: tree.Question, args: list[str]) -> None:
        """What was told or set comes first, and only then the clauses."""
        name, facts = self.constant(question.item.name), self.facts(question.item.name, args)
        self.write(f"if {name} in {facts}: r = {facts}[{name}]")
        with self.block("else"):
            self._derive(question, args)
            self.trace(f"if spoke: X.read({self.fact_gap(question.item.name, args)}, r)")
        self.write(f"if r is None: {self.missing_fact(question.item.name, args, 'r')}")

    def _derive(self, question: tree.Question, args: list[str]) -> None:
        item, clauses = question.item, self.plan.edition.blocks[question.item.name]
        if clauses or self.traced or not question.default:
            self.write("r = None")
        if item.kind == "collect":
            self.write("gathered = ()")
        self._blocks(item.name, args, self._answer)
        self.owner = item.name
        self.trace(f"at = {self.constant(item.name)}; spoke = r is None")
        if item.kind == "collect":
            self.write("if r is None: r = gathered")
            self.trace("else: applied = [step for step in applied if step.value is r]")
        elif question.default:
            with self.block("if r is None") if clauses else nullcontext():
                self.spend()
                self.write(f"r = {self.value(question.default)}")

    def _answer(self, step: tree.Step, start: str) -> None:
        assert isinstance(step, tree.Answer)
        value = self.value(step.value) if step.adds and not self.traced else self.name(step.value)
        clause, type_ = self.constant(self.owner), self.book.questions[step.question].item.result
        if step.adds:
            self.grow("gathered", tuple_code([value]))
        else:
            clash = (
                f"conflict(X.catalog, {self.constant(step.question)}, by, {clause})"
                if self.traced
                else "Unknown"
            )
            self.write(f"if r is not None and r != {value}: raise {clash}")
            self.write(f"r = {value}")
            self.trace(f"by = {clause}")
        shown = self.constant(types.item_of(type_) if step.adds else type_)
        self.trace(f"applied.append(X.applied({start}, {clause}, {value}, {shown}))")

    # Events

    def _event(self, event: str) -> None:
        with self.block(f"def {self.call(event, ['E', 'payload'])}"):
            self.asked_once_with = {"payload"}
            self.trace("S = X.steps; cause = X.cause")
            self._blocks(event, ["payload"], self._effect)

    def _effect(self, step: tree.Step, start: str) -> None:
        assert isinstance(step, tree.Effect)
        site = self.book.catalog.sites[step.site]
        self.spend()
        values = list(map(self.test if site.kind == "require" and not self.traced else self.value, step.args))
        if site.kind == "raise":
            self.write(f"raised = {values[0]}")
            self.trace(f"X.cause = X.find({start}, {step.site}, (raised,))")
            self.write(self.call(site.detail, ["E", "raised"]))
            self.trace("X.cause = cause")
        elif self.traced:
            self.write(f"X.find({start}, {step.site}, {tuple_code(values)})")
        elif site.kind == "require":
            self.write(f"if not {values[0]}: E.append(({step.site}, False))")
        elif site.kind != "allow":
            self.write(f"E.append({tuple_code([str(step.site), *values])})")

    # Blocks, of either kind

    def _blocks(self, target: str, args: list[str], conclude: Callable[[tree.Step, str], None]) -> None:
        """Each clause that overrides another keeps a flag: whether it applied, or the doubt that hid that."""
        blocks, priority = self.plan.edition.blocks[target], self.plan.edition.priority
        clauses = dict.fromkeys(block.clause for block in blocks)
        flags = {
            name: self.assign("False") for name in clauses if not clauses.keys().isdisjoint(priority[name])
        }
        for block in blocks:
            if not self.traced and block.clause not in flags and self._only_allows(block):
                continue
            self.owner = block.clause
            self.bound.update(zip(block.params, args, strict=True))
            above = [flag for name, flag in flags.items() if priority.has_edge(name, block.clause)]
            unopposed = " and ".join(f"{flag} is not True" for flag in above)
            with self.scratch(), self.block(f"if {unopposed}") if above else nullcontext():
                self.trace(f"at = {self.constant(block.clause)}")
                _BlockWriter(self, self.mark(), flags.get(block.clause), above, conclude).guarded(block.steps)

    def _only_allows(self, block: tree.Block) -> bool:
        """Such a block is there to be cited, and changes no figure."""
        effects = [step for step in block.steps if isinstance(step, tree.Effect)]
        return bool(effects) and all(self.book.catalog.sites[each.site].kind == "allow" for each in effects)


class _BlockWriter:
    """Writes one block's steps. In the traced form a gap leaves only the effects after it in doubt."""

    def __init__(
        self,
        out: ExpressionWriter,
        start: str,
        flag: str | None,
        above: list[str],
        conclude: Callable[[tree.Step, str], None],
    ) -> None:
        self.out, self.start, self.flag, self.above, self.conclude = out, start, flag, above, conclude

    def guarded(self, steps: list[tree.Step], alone: bool = False) -> None:
        out = self.out
        sites = [
            f"({step.site}, {self._subject(step, steps)})" for step in steps if isinstance(step, tree.Effect)
        ]
        doubt = f"X.doubt({self.start}, {tuple_code(sites)}, e)"
        if self.flag and any(isinstance(step, tree.Applies) for step in steps):
            doubt = f"hidden = {doubt}; {self.flag} = {self.flag} or hidden"
        mark = out.mark()
        with out.catching(doubt) if sites else nullcontext():
            if alone:
                self.conclude(steps[0], self.start)
            else:
                self._steps(steps)
        out.drop(mark)

    def _subject(self, effect: tree.Effect, steps: list[tree.Step]) -> str:
        """Whom a doubtful effect concerns, as far as that is plain before `steps` run.

        For a state that is its holder. For a payment it is no amount, then each party or `...`.
        """
        kind, out = self.out.book.catalog.sites[effect.site].kind, self.out
        later = [step.variable for step in steps if isinstance(step, tree.Name | tree.Binder)]
        if kind == "pay" and out.traced:
            parties = [out.value(each) if _is_at_hand(each, later) else "..." for each in effect.args[1:3]]
            return tuple_code(["0", *parties, "None"])
        if kind in ("set", "add") and _is_at_hand(effect.args[0], later):
            return tuple_code([out.value(effect.args[0])])
        return "()"

    def _steps(self, steps: list[tree.Step]) -> None:
        out = self.out
        for position, step in enumerate(steps):
            rest = steps[position + 1 :]
            if isinstance(step, tree.When):
                test = step.condition
                if not out.traced and isinstance(test, tree.Logic) and test.operator == "and":
                    return self._steps([*map(tree.When, test.operands), *rest])
                with out.block(f"if {out.test(step.condition)}"):
                    return self._steps(rest)
            elif isinstance(step, tree.Binder):
                if not out.traced and not self.flag and _adds_all(step, rest):
                    return out.grow("gathered", out.value(step.source))
                with out.loop(step):
                    return self.guarded(rest)
            elif isinstance(step, tree.Name):
                out.bound[step.variable] = out.name(step.value)
            elif isinstance(step, tree.Applies):
                if self.flag:
                    out.write(f"{self.flag} = True")
                for flag in self.above:
                    out.trace(f"if {flag}: raise {flag}")
            else:
                self.guarded([step], alone=True)
        return None


def _is_at_hand(expr: tree.Expr, unbound: list[tree.Variable]) -> bool:
    """Whether it is only a name or a constant, or fields of one that are always known."""
    for node in expr.nodes:
        if isinstance(node, tree.Apply):
            if node.function.maybe or node.function.code != f"{{0}}.{node.function.name}":
                return False
        elif node in unbound or not isinstance(node, tree.Variable | tree.Constant):
            return False
    return True


def _adds_all(binder: tree.Binder, steps: list[tree.Step]) -> bool:
    """Whether a loop does nothing but add each item of its list."""
    match [step for step in steps if not isinstance(step, tree.Applies)]:
        case [tree.Answer(value=value, adds=True)]:
            return takes_all(binder, value)
    return False
