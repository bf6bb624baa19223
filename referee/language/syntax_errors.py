"""Turns the parser's complaints into advice on how to mend the line."""

from __future__ import annotations

import re
from typing import NamedTuple

from lark import Lark, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from referee.text import BadInput, Place, Text

_MAX_LISTED = 8
_PHRASES = {
    "NAME": Text("小文字で始まる名前", "a name in lower case"),
    "UPPER": Text("大文字で始まる名前", "a capitalised name"),
    "ID": Text("小文字のID", "an id in lower case"),
    "INT": Text("値", "a value"),
    "TILES": Text("牌", "tiles"),
    "DATE": Text("日付（2024-04-19）", "a date such as 2024-04-19"),
    "STRING": Text('"…" で囲んだ文', 'text in "double quotes"'),
    "$END": Text("ファイルの終わり", "the end of the file"),
}


class _Slip(NamedTuple):
    """A common mistake, told by how the text ends before the spot and how it goes on from there."""

    before: str
    after: str
    advice: Text


_NO_KEYWORD = Text(
    "数値を変える行は「setting」で始めます", "a line that changes a figure starts with 'setting'"
)
_SLIPS = (
    _Slip("", r'"[^"]*$', Text('この " が同じ行で閉じていません', 'this " is not closed on its line')),
    _Slip("", r"[「『'‘]", Text('文は "…" で囲みます', 'put words in "double quotes"')),
    _Slip(
        r"\b(since|until)\s+",
        "",
        Text("日付は年から書きます（例: 2024-04-19）", "write the date year first, as in 2024-04-19"),
    ),
    _Slip(r"\d", r",\d{3}", Text("数にカンマは入れません（例: 4000）", "write numbers without commas: 4000")),
    _Slip("", r"(あり|有り?|アリ|はい)(?!\w)", Text("「yes」と書きます", "write 'yes'")),
    _Slip(
        "",
        r"(なし|無し?|ナシ|いいえ)(?!\w)",
        Text(
            "「no」と書きます。数なら 0、リストなら [] です",
            "write 'no', or 0 for a number, or [] for a list",
        ),
    ),
    _Slip(
        r"(==|!=|\brule|\braise|\bHan\()\s*",
        r"[^\x00-\x7f]",
        Text(
            "用語は DeadHand のように英字で書きます。綴りは「referee show その語」で分かります",
            "write a term in Latin letters, like DeadHand; 'referee show' with the word spells it",
        ),
    ),
    _Slip(
        r"\bsetting\s+\w+\s*=\s*[-+\w ]+",
        r",|\d",
        Text(
            "複数の値は [10, 5] のように […] で囲み、カンマで区切ります",
            "write a list in brackets, with commas: [10, 5]",
        ),
    ),
    _Slip(
        r"\bsetting\s+\w+\s*=\s*\[?(\w+, *)*(?!yes\b|no\b)[a-z]+ +",
        r"[a-z]",
        Text(
            "用語は DeadHand のように、各語の頭を大文字にして続けて書きます",
            "write a term as one word with capitals, like DeadHand",
        ),
    ),
    _Slip(r"\n\s*", r"[a-z]\w*\s*=(?!=)", _NO_KEYWORD),
    # The name may begin with a keyword, as noten_pool does, and then the parser gets further.
    _Slip(r"\n[a-z]\w*[ \t]*", r"=(?!=)", _NO_KEYWORD),
    _Slip(
        "",
        r"(from|after|as of)\s+\d{4}\D\d",
        Text("開始日は「since」で書きます", "write 'since' before the first day"),
    ),
    _Slip(
        r"\b(since|until)\s+\S+\s+",
        '"',
        Text('"…" の文は、日付より前に書きます', 'put the words in "double quotes" before the date'),
    ),
    _Slip(r"\d\.", r"\d", Text("小数は使えません", "only whole numbers can be used")),
    _Slip(
        r"\d\s*",
        r"[点枚翻飜符]",
        Text(
            "数に単位は付けません。支払いなら「pay 4000 points」「pay 5 chips」と書きます",
            "leave the unit out; in a payment write 'pay 4000 points' or 'pay 5 chips'",
        ),
    ),
    _Slip(
        r"\b(clause|note|define|fact|state|collect)\s+\w+",
        "-",
        Text("名前の区切りには「_」を使います", "join the words of a name with '_'"),
    ),
    _Slip(
        r"\b(clause|define|fact|state|collect|note|rulebook|option)\s+",
        r"[^\sa-z]",
        Text(
            '名前は英小文字で書き、日本語はその後の "…" に入れます',
            'first comes a name in lower-case letters, and then the words in "double quotes"',
        ),
    ),
    _Slip(
        r"\b(clause|note|repeal|option|rulebook)\s+[\w-]+\s+",
        r"[^,]",
        Text(
            '名前の後に、内容を "…" で囲んで書きます',
            'after the name, say in "double quotes" what this is',
        ),
    ),
    _Slip("&", "&", Text("「&&」ではなく「and」と書きます", "write 'and', not '&&'")),
    _Slip("", r"\|\|", Text("「||」ではなく「or」と書きます", "write 'or', not '||'")),
    _Slip("", r"!(?!=)", Text("「!」ではなく「not」と書きます", "write 'not', not '!'")),
    _Slip("", r"[≧≦≥≤≠]|=[<>]", Text("比較は >=、<=、!= と書きます", "write >=, <= or != to compare")),
    _Slip("", r"if\b", Text("条件は「when」で始めます", "a condition starts with 'when'")),
    _Slip(
        r"\bthen\s+(add|pay|rule|raise|set|say)\s+",
        "",
        Text("add や pay の前に「then」は要りません", "leave out 'then' before 'add', 'pay' and the like"),
    ),
)


def explain(error: UnexpectedInput, parser: Lark, text: str, place: Place) -> BadInput:
    at = error.pos_in_stream or 0
    before, after = text[max(0, at - 200) : at], text[at:].partition("\n")[0]
    ended = isinstance(error, UnexpectedToken) and not error.token
    for slip in () if ended else _SLIPS:
        if re.search(slip.before + r"\Z", before) and re.match(slip.after, after):
            return BadInput(*slip.advice, place)
    if isinstance(error, UnexpectedCharacters):
        char = error.char if error.char.isprintable() else f"U+{ord(error.char):04X}"
        return BadInput(
            f'「{char}」はここでは使えません。文は "…" で囲み、名前は英字で書きます',
            f"'{char}' cannot be used here; put words in \"double quotes\"",
            place,
        )
    assert isinstance(error, UnexpectedToken)
    return _unexpected(error, parser, place)


def _unexpected(error: UnexpectedToken, parser: Lark, place: Place) -> BadInput:
    expected = sorted(error.accepts or error.expected)
    words = [parser.get_terminal(name).pattern.value for name in expected if name not in _PHRASES]
    token = error.token[:40]
    found = Text(f"「{token}」", f"'{token}'") if token else _PHRASES["$END"]
    if token == "=" and "==" in words:
        return BadInput("比較には「==」を使います", "write '==' to compare", place)
    if "INT" in expected:
        wanted = [_PHRASES["INT"]]
    else:
        wanted = [_PHRASES[name] for name in expected if name in _PHRASES]
        wanted += [Text(f"「{word}」", f"'{word}'") for word in words]
    if len(wanted) > _MAX_LISTED:
        mistake = BadInput(f"{found.ja}はここには書けません", f"{found.en} cannot come here", place)
    else:
        ja, en = "か".join(text.ja for text in wanted), " or ".join(text.en for text in wanted)
        mistake = BadInput(f"{found.ja}の位置には{ja}が必要です", f"expected {en}, not {found.en}", place)
    return mistake.suggesting(token, words)
