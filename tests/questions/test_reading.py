"""From typing to ideas, and the cues that are matched against them."""

import pytest

import referee
from referee.questions.cues import Cue
from referee.questions.phrasebook import phrasebook_of
from referee.questions.spelling import expand, in_hiragana, tidy
from referee.rulings.book import bundled_ids


def read(text):
    return phrasebook_of(referee.load_rulebook("anmika")).read(text, forgiving=True).sentence


def ideas(text):
    return " ".join(token.idea for token in read(text).tokens)


@pytest.mark.parametrize(
    "typed", ["リーチ", "りーち", "ﾘｰﾁ", "りいち", "立直", "ＲＩＩＣＨＩ", "riichi'd", "riichii"]
)
def test_a_word_is_the_same_however_it_is_typed(typed):
    assert ideas(typed) == "riichi"


@pytest.mark.parametrize(
    ("typed", "read_as"),
    [
        ("倒してない", "-lay"),
        ("倒してへん", "-lay"),
        ("倒したんだけど", "lay"),
        ("never revealed", "-lay"),
        ("下家がまだ切ってない", "next-player still -discard"),
        ("the next player hasn't discarded", "next-player -discard"),
        ("もちろん、ちなみに", ""),
        ("三万五千点", "35000 points"),
        ("35,000点", "35000 points"),
        ("ドラ1三色", "dora 1 sanshoku"),
        ("７索", "7s"),
        ("riichi wa shitenai", "-riichi"),
        ("chinitzu", "chinitsu"),
        ("pocchi koboshita", "pocchi drop"),
        ("can i wear sunglasses", "may me"),
        ("切ろうか", "discard"),
        ("待ち変わらんけど", "wait -change"),
        ("待ちが変わらないカン", "wait -change kan"),
        ("リーチはまだしてへん", "-riichi"),
        ("順子じゃなかった", "-run"),
        ("no pon or chi", "-pon -chi"),
        ("i said pon but didnt", "me say pon -have"),
        ("親友", ""),
    ],
)
def test_sentences(typed, read_as):
    assert ideas(typed) == read_as


@pytest.mark.parametrize(
    ("cue", "matches"),
    [
        ("say ron", True),
        ("ron+say", True),
        ("say+ron", False),
        ("ron lay", False),
        ("ron, -lay", True),
        ("ron, lay", False),
        ("ron, ~lay", True),
        ("pon|ron, !chombo", True),
        ("ron, !hand", False),
        ("ron !hand", True),
    ],
)
def test_cues(cue, matches):
    assert bool(Cue(cue).find(read("ロンって言ったけど手は倒してない"))) is matches


@pytest.mark.parametrize("cue", ["", "!ron", "ron,", "ron++say", "ron|"])
def test_a_malformed_cue_is_refused(cue):
    with pytest.raises(ValueError):
        Cue(cue)


@pytest.mark.parametrize("name", bundled_ids())
def test_bundled_question_files_name_only_what_exists(name):
    book = referee.load_rulebook(name)
    phrasebook = phrasebook_of(book)
    pages = phrasebook.pages
    assert {
        *pages.clauses,
        *pages.prohibitions,
        *pages.permissions,
        *pages.asides,
    } <= book.catalog.items.keys()


@pytest.mark.parametrize("name", bundled_ids())
def test_no_spelling_has_two_meanings_in_one_file(name):
    for layer in phrasebook_of(referee.load_rulebook(name)).layers:
        meanings = {}
        for idea, words in layer.words.items():
            for spelling in (in_hiragana(tidy(each)) for word in words for each in expand(word)):
                assert meanings.setdefault(spelling, idea) == idea, spelling
