"""A compiled edition of a rulebook, ready to be asked."""

from __future__ import annotations

import marshal
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from referee.engine.trace import RUNTIME, SETBACKS, Tracer
from referee.language import builtins
from referee.language.catalog import Catalog

Functions = dict[str, Callable[..., Any]]
_unmarshalled = lru_cache(maxsize=8)(marshal.loads)


class Module(NamedTuple):
    """Generated code, in a form that can be stored."""

    code: bytes
    constants: dict[str, object]


@dataclass(frozen=True)
class Compiled:
    catalog: Catalog
    in_force: frozenset[str]
    switched_off: frozenset[tuple[str, str]]
    """Clauses in force, each with a question or event on which a setting has silenced it."""
    reach: dict[str, frozenset[int]]
    """For each event, the sites of every effect that it could lead to."""
    plain: Module
    traced: Module


class Program:
    """A question is a function `(world, context, *args)`. An event's args are `(effects, payload)`."""

    def __init__(self, compiled: Compiled, namespace: Mapping[str, object]) -> None:
        self.compiled = compiled
        self.catalog = compiled.catalog
        self.effects = [(site.kind, site.detail) for site in self.catalog.sites]
        """What each site does, in the form that is quickest to read."""
        self.requiring = {number for number, (kind, _) in enumerate(self.effects) if kind == "require"}
        self.paying: dict[str, set[int]] = defaultdict(set)
        """The sites that pay each currency."""
        self.ruling: dict[str, set[int]] = defaultdict(set)
        """The sites that rule each type."""
        for number, (kind, detail) in enumerate(self.effects):
            if kind in ("pay", "rule"):
                (self.paying if kind == "pay" else self.ruling)[detail].add(number)
        self.stopping = self.requiring | {at for at, (kind, _) in enumerate(self.effects) if kind == "silent"}
        self._namespace = {"CHOSEN": {}, **builtins.NAMESPACE, **RUNTIME, "SUPPOSED": (), **namespace}
        self._traced: Functions = {}
        self.plain: Functions = {}
        try:
            self._load(compiled.plain, self.plain)
        except SETBACKS:
            # Loading works out the questions that have a fixed answer, and the last one defined has failed.
            self.traced[list(self.plain)[-1]](None, Tracer(self.catalog, {}))
            raise

    def citing(self, catalog: Catalog) -> Program:
        """The same code, with a catalog that has more items and sites."""
        return Program(replace(self.compiled, catalog=catalog), self._namespace)

    def supposing(self, alternative: str) -> Program:
        return Program(self.compiled, {**self._namespace, "SUPPOSED": (alternative,)})

    @property
    def traced(self) -> Functions:
        if not self._traced:
            self._traced = self._load(self.compiled.traced, {})
        return self._traced

    def _load(self, module: Module, exports: Functions) -> Functions:
        exec(_unmarshalled(module.code), {**self._namespace, **module.constants, "EXPORTS": exports})
        return exports
