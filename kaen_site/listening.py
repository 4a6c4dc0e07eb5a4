"""Hearing of calls that Python's audit events do not tell of."""

import os
from collections.abc import Callable
from functools import wraps
from typing import Any


def before(owner: object, name: str, listener: Callable[..., object]) -> None:
    """Have `listener` hear of each call of `owner.name`."""
    original = getattr(owner, name)

    @wraps(original)
    def watched(*arguments: Any, **keywords: Any) -> Any:
        listener(*arguments, **keywords)
        return original(*arguments, **keywords)

    setattr(owner, name, watched)


def before_looking_at_a_path(listener: Callable[[object], None]) -> None:
    """As `exists()` does, without opening it."""
    for name in ("stat", "lstat", "access", "readlink"):
        before(os, name, lambda path=None, *_, **__: listener(path))
