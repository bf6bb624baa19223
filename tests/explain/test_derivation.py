from pathlib import Path
from textwrap import dedent

import networkx as nx

import referee
from referee.explain.derivation import derivation, render_derivation
from referee.explain.graph import derivation_graph, to_dot, to_mermaid

CLUB = Path(__file__).with_name("club.rules")


def mishap(kind):
    return referee.rule({"incident": {"kind": kind, "by": "B"}}, CLUB)


def test_the_derivation_is_a_tree_of_effects_and_questions():
    assert render_derivation(mishap("peek")).startswith(
        dedent("""\
        Derivation
          by_principle: Verdict dead hand
          | The principle decides the rest. (Club, ch. 3, The principle)
            fair: applies, giving dead hand
            | Harm nobody else, as mildly as can be. (Club, ch. 3, The principle)
              no penalty: rejected; it would harm A, C and D
              dead hand: chosen
              chombo: passed over; another costs less
              remedies(peek (B)) = no penalty, dead hand, chombo
        """)
    )


def test_it_holds_every_clause_that_is_cited():
    ruling = referee.score("234m234p23488s56p 7p tsumo riichi", dora="1m", rules="tenhou")
    assert {cite.clause for cite in ruling.cites} <= {node["item"] for node in derivation(ruling)}


def test_each_version_has_its_own_part():
    text = render_derivation(mishap("too-many-tiles"))
    assert (
        "extra_tile: Verdict dead hand"
        in text.split("  If it came to light at the draw\n")[1].split("  If ")[0]
    )


def test_the_graph_reaches_every_clause_from_the_ruling():
    ruling = referee.score("234m234p23488s56p 7p tsumo riichi", rules="tenhou")
    short, whole = derivation_graph(ruling), derivation_graph(ruling, whole=True)
    assert len(short) < len(whole) == len(derivation(ruling))
    for graph in (short, whole):
        assert nx.is_directed_acyclic_graph(graph)
        assert nx.descendants(graph, 0) == set(graph) - {0}
        assert {cite.clause for cite in ruling.cites} <= {item for _, item in graph.nodes(data="item")}


def test_names_stay_text_in_both_exports():
    graph = derivation_graph(mishap("table-talk"), names={"B": '"<b>\\'})
    assert to_dot(graph).split("\n")[3].startswith(r'  n0 [label="Table talk (\"<b>\\): the rulebook')
    assert to_mermaid(graph).startswith('flowchart LR\n  n0["Table talk (#34;#60;b#62;\\): the rulebook')


def test_edges_are_exported():
    graph = derivation_graph(mishap("peek"))
    assert "  n1 -> n2;" in to_dot(graph).split("\n")
    assert "  n1 --> n2" in to_mermaid(graph).split("\n")
