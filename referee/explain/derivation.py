"""The whole of a ruling's reasoning: every effect, and every question that was asked on the way to it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypedDict

from referee.engine.trace import Finding, Step
from referee.explain.chain import payment
from referee.explain.citations import source
from referee.explain.doubts import condition_in_words, label
from referee.explain.explanation import instruction
from referee.explain.principles import candidate
from referee.explain.text import INDENT
from referee.rulings.headline import headline
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Names, Voice
from referee.text import Lang


class Node(TypedDict):
    """One step of a derivation, which is a list of these with the ruling first."""

    kind: str
    """`ruling`, `version`, `effect`, `candidate`, or the kind of a rulebook's item."""
    item: str | None
    text: str
    wording: str | None
    source: str | None
    because: list[int]
    """The positions of the steps that this one rests on."""


def derivation(ruling: Ruling, lang: Lang = "en", names: Names = ()) -> list[Node]:
    voice = Voice(ruling.book, lang, names)
    builder = _Builder(voice)
    top = builder.add("ruling", headline(ruling, voice))
    for branch in ruling.branches:
        holder = top
        if branch.assumed:
            condition = condition_in_words(
                {gap: (value,) for gap, value in branch.assumed.items()}, ruling, voice
            )
            holder = builder.add("version", voice("why.supposing", condition=condition), under=top)
        raised: dict[Finding | None, Node] = {None: holder}
        for finding in branch.run.findings:
            raised[finding] = builder.effect(finding, raised[finding.cause])
    return builder.nodes


class _Builder:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.nodes: list[Node] = []
        self.positions: dict[Step, int] = {}

    def add(
        self, kind: str, text: str, item: str | None = None, spoke: bool = True, under: Node | None = None
    ) -> Node:
        node = Node(kind=kind, item=item, text=text, wording=None, source=None, because=[])
        if item and spoke and self.voice.catalog.items[item].wording:
            node["wording"] = self.voice.wording(item)
            node["source"] = source(self.voice.catalog.items[item].section, self.voice)
        if under:
            under["because"].append(len(self.nodes))
        self.nodes.append(node)
        return node

    def effect(self, finding: Finding, under: Node) -> Node:
        clause = self.voice.catalog.sites[finding.site].clause
        node = self.add("effect", f"{clause}: {self._effect_in_words(finding)}", clause, under=under)
        node["because"] += dict.fromkeys(map(self._step, finding.because))
        return node

    def _effect_in_words(self, finding: Finding) -> str:
        voice = self.voice
        site = voice.catalog.sites[finding.site]
        if site.kind in ("allow", "silent") and not (finding.doubt and finding.doubt.gap.why == "fact"):
            return voice(f"why.{site.kind}")
        if finding.doubt:
            gap = finding.doubt.gap
            return voice("why.doubt", what=voice("why.silent") if gap.why == "silent" else label(gap, voice))
        values = [voice.value(*each) for each in zip(site.types, finding.values, strict=True)]
        match site.kind:
            case "require":
                return voice("why.met" if finding.values[0] else "why.broken")
            case "say":
                return instruction(finding, voice)
            case "pay":
                return voice.aside(payment(finding, voice), finding.values[-1] and values[-1])
            case "set" | "add":
                holder = "" if finding.values[0] is None else f"({values[0]})"
                return f"{site.detail}{holder} {'=' if site.kind == 'set' else '+='} {values[1]}"
        return f"{site.detail} {values[0]}"

    def _step(self, step: Step) -> int:
        if step not in self.positions:
            self.positions[step] = len(self.nodes)
            item = self.voice.catalog.items[step.item]
            node = self.add(item.kind, self._step_in_words(step), step.item, step.spoke)
            for option in step.options:
                self.add("candidate", candidate(step, option, self.voice)["text"], under=node)
            node["because"] += dict.fromkeys(map(self._step, step.because))
        return self.positions[step]

    def _step_in_words(self, step: Step) -> str:
        voice = self.voice
        item, value = voice.catalog.items[step.item], voice.value(step.type, step.value)
        if item.kind in ("clause", "principle"):
            return f"{step.item}: {voice('why.applies', value=value)}"
        args = ", ".join(
            voice.value(type_, arg) for (_, type_), arg in zip(item.params, step.args, strict=False)
        )
        return f"{step.item}({args}) = {value}" if args else f"{step.item} = {value}"


def render_derivation(ruling: Ruling, lang: Lang = "en", names: Names = ()) -> str:
    """As a tree. A step that is used twice is given once, and so is each clause's wording."""
    nodes, voice = derivation(ruling, lang, names), Voice(ruling.book, lang)
    given: set[int] = set()
    quoted: set[str | None] = set()

    def lines(node: Node, depth: int) -> Iterator[str]:
        for at in node["because"]:
            if at not in given:
                given.add(at)
                reason = nodes[at]
                yield INDENT * depth + reason["text"]
                if reason["wording"] and reason["item"] not in quoted:
                    quoted.add(reason["item"])
                    yield f"{INDENT * depth}| {voice.aside(reason['wording'], reason['source'] or '')}"
                yield from lines(reason, depth + 1)

    return "\n".join([voice("title.derivation"), *lines(nodes[0], 1)])
