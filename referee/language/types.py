"""How types fit together."""

from __future__ import annotations

from referee.language.catalog import Type

NOTHING = "Nothing"
"""The type of `silent`, and of the items of `[]`: it fits anywhere."""
ANY = "T"
"""In a function's signature, any one type."""


def item_of(type_: Type) -> Type | None:
    """The type of the items, if `type_` is a list."""
    return type_[1:-1] if type_.startswith("[") else None


def join(left: Type, right: Type) -> Type | None:
    """The type that both can be taken as, if there is one."""
    if NOTHING in (left, right):
        return right if left == NOTHING else left
    left_item, right_item = item_of(left), item_of(right)
    if left_item and right_item:
        item = join(left_item, right_item)
        return item and f"[{item}]"
    return "|".join(name for name in left.split("|") if name in right.split("|")) or None


def fits(actual: Type, expected: Type) -> bool:
    return join(actual, expected) == expected


def apply(params: tuple[Type, ...], result: Type, args: list[Type]) -> Type | None:
    """What a function gives for these arguments, or `None` if they do not fit it."""
    bound: Type | None = NOTHING
    for param, arg in zip(params, args, strict=True):
        if param == ANY:
            bound = bound and join(bound, arg)
        elif item_of(param) == ANY:
            item = NOTHING if arg == NOTHING else item_of(arg)
            bound = bound and item and join(bound, item)
        elif not fits(arg, param):
            return None
    return bound and (result.replace(ANY, bound) if ANY in (result, item_of(result)) else result)
