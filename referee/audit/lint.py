"""What can be told of a rulebook's own items without running a case."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from referee.audit.editions import editions
from referee.audit.exclusion import Joined, conclusions, exclusive, spelling
from referee.audit.findings import Finding, Level, finding
from referee.engine.compiler import in_force
from referee.explain import reach
from referee.language import tree
from referee.language.catalog import Catalog
from referee.language.edition import switched_on


class _Word(NamedTuple):
    """What a clause says on a point, and when."""

    clause: str
    condition: Joined
    value: Hashable
    constant: bool


def lint(book: tree.CheckedBook, heirs: Iterable[Catalog] = ()) -> list[Finding]:
    """`heirs` are books that extend this one, and may use what it leaves unused."""
    linter = _Linter(book, heirs)
    return list(dict.fromkeys([*linter.dead(), *linter.priorities(), *linter.rivalries()]))


class _Linter:
    def __init__(self, book: tree.CheckedBook, heirs: Iterable[Catalog]) -> None:
        self.book, self.catalog, self.heirs = book, book.catalog, list(heirs)
        self.own = {
            name: item
            for name, item in self.catalog.items.items()
            if item.layer == self.catalog.lineage[0].id
        }
        answered = {block.target for clause in book.clauses.values() for block in clause.blocks}
        self.plain = {
            name: each
            for name, each in book.questions.items()
            if each.item.kind == "define" and name not in answered
        }
        self.above = book.priority
        every = editions(book)
        self.editions = set(map(in_force, every))
        self.active = {in_force(switched_on(each)) for each in every}

    def _found(self, level: Level, kind: str, name: str, /, **slots: object) -> Finding:
        return finding(level, kind, name, self.catalog.items[name].place, **slots)

    def _together(self, first: str, second: str) -> bool:
        return any(first in present and second in present for present in self.editions)

    def dead(self) -> Iterator[Finding]:
        catalog, start = self.catalog, reach.entrances(self.catalog)
        inherited = {name for heir in self.heirs for name in reach.reachable(heir, None, start)}
        asked, effective = set(inherited), set[str]()
        for present in self.editions:
            reached = reach.reachable(catalog, present, start) | inherited
            asked |= reached
            effective |= reach.effective(catalog, present, reached)
        mentioned = {used for _, used in reach.edges(catalog)}
        for name, item in self.own.items():
            if item.kind == "clause":
                yield from () if name in effective else self._dead_clause(name, asked)
            elif item.kind in ("define", "collect", "principle") and not item.wording:
                yield from (
                    () if name in asked or name in mentioned else [self._found("warning", "unused", name)]
                )

    def _dead_clause(self, name: str, asked: set[str]) -> Iterator[Finding]:
        links = self.catalog.links[name]
        present = next((each for each in self.editions if name in each), None)
        targets = list(dict.fromkeys(target for target, _ in links.targets))
        if present is None:
            yield self._found("error", "never_in_force", name)
        elif asked.isdisjoint(targets):
            yield self._found("error", "never_asked", name, what=", ".join(targets))
        else:
            above = reach.displaced(self.catalog, present)
            winners = {above[name, target] for target in targets if (name, target) in above}
            yield self._found("error", "always_overridden", name, other=", ".join(sorted(winners)))

    def priorities(self) -> Iterator[Finding]:
        links = self.catalog.links
        for name, item in self.own.items():
            # A setting's priorities are given to it, and are not the keeper's to mend.
            if item.kind != "clause" or item.source.startswith("setting"):
                continue
            for lower in links[name].overrides:
                heirs = [heir for heir, each in links.items() if lower in each.replaces and heir != name]
                higher, below = [name, *self.above.pred[name]], [lower, *heirs, *self.above[lower]]
                via = [each for each in links[name].overrides if self._leads(name, each, lower)]
                if self._targets(higher).isdisjoint(self._targets(below)):
                    what = ", ".join(sorted(self._targets([lower])))
                    yield self._found("error", "nothing_to_override", name, other=lower, what=what)
                elif not any(self._together(one, other) for one in higher for other in below):
                    yield self._found("warning", "never_together", name, other=lower)
                elif via:
                    yield self._found("warning", "implied_priority", name, other=lower, via=via[0])

    def _leads(self, name: str, middle: str, lower: str) -> bool:
        """Whether `middle` overrides `lower` on every point where `name` does."""
        shared = self._targets([name]) & self._targets([lower])
        return self.above.has_edge(middle, lower) and shared <= self._targets([middle])

    def _targets(self, clauses: list[str]) -> set[str]:
        return {target for name in clauses for target, _ in self.catalog.links[name].targets}

    def rivalries(self) -> Iterator[Finding]:
        """Two clauses with no priority between them, that can speak on one point at once."""
        items = self.catalog.items
        for (kind, what, *_), words in self._points().items():
            for first, second in combinations(words, 2):
                one, other = first.clause, second.clause
                if (
                    other not in self.own
                    or one == other
                    or self.above.has_edge(one, other)
                    or self.above.has_edge(other, one)
                    or not any({one, other} <= present for present in self.active)
                    or exclusive(first.condition, second.condition)
                ):
                    continue
                if kind == "add":
                    if items[one].layer != items[other].layer:
                        yield self._found("warning", "counted_twice", other, other=one, what=what)
                elif first.value != second.value:
                    sure = all(word.constant and not word.condition.parts for word in (first, second))
                    level: Level = "error" if sure else "warning"
                    yield self._found(
                        level, "conflict" if sure else "may_conflict", other, other=one, what=what
                    )

    def _points(self) -> dict[tuple[Hashable, ...], list[_Word]]:
        """Each answer to a question, each state that an event sets, and each term that is collected."""
        points: dict[tuple[Hashable, ...], list[_Word]] = {}
        for block in (block for clause in self.book.clauses.values() for block in clause.blocks):
            for step, names, condition in conclusions(block, self.plain):
                point: tuple[Hashable, ...]
                if isinstance(step, tree.Effect):
                    site = self.catalog.sites[step.site]
                    if site.kind != "set":
                        continue
                    value, point = (
                        step.args[1],
                        ("set", site.detail, block.target, spelling(step.args[0], names)),
                    )
                elif not step.adds:
                    value, point = step.value, ("answer", step.question)
                elif term := self._term(step.value):
                    value, point = step.value, ("add", term, step.question)
                else:
                    continue
                word = _Word(
                    block.clause, condition, spelling(value, names), isinstance(value, tree.Constant)
                )
                points.setdefault(point, []).append(word)
        return points

    def _term(self, added: tree.Expr) -> object:
        """The term that names a record, as in `Han(Tanyao, 1)`."""
        if isinstance(added, tree.Apply) and added.function.name in self.catalog.records:
            first = added.args[0]
            return first.value if isinstance(first, tree.Constant) and isinstance(first.value, str) else None
        return None
