"""Noticing random numbers drawn without a seed. Two such runs can agree by luck."""

import gc
import os
import pickle
import random
import sys
from collections.abc import Callable
from functools import partial
from traceback import walk_stack
from types import ModuleType
from typing import Any

import numpy as np

from kaen_site.listening import before
from kaen_site.run.worker.tracker import INSTALLED

_SHARED_STATES: dict[ModuleType, Callable[[], object]] = {
    np.random: np.random.get_state,
    random: random.getstate,
}


class Seeds:
    """To make a generator without a seed is no fault: copying a seeded one does. To draw is."""

    def __init__(self) -> None:
        np.random.seed()  # noqa: NPY002  # forked workers would all draw the same numbers
        self._drew = False
        self._untouched = {module: pickle.dumps(get()) for module, get in _SHARED_STATES.items()}
        self._made: dict[Any, int | None] = {}  # each bit generator, and the entropy that it got
        for module in _SHARED_STATES:
            before(module, "seed", partial(self._on_seed, module))
        before(random.Random, "__init__", self._on_stdlib_generator)
        # However a NumPy generator is made, it gets its entropy here.
        setattr(np.random.bit_generator, "randbits", self._give_entropy)  # noqa: B010

    def drew_without_one(self) -> bool:
        moved = [*map(self._has_moved, self._untouched), *map(_has_drawn, self._made.items())]
        return self._drew or any(moved)

    def _has_moved(self, module: ModuleType) -> bool:
        now = pickle.dumps(_SHARED_STATES[module]())
        return self._untouched.get(module, now) != now

    def _on_seed(self, module: ModuleType, *arguments: object, **keywords: object) -> None:
        is_seedless = all(seed is None for seed in (*arguments, *keywords.values()))
        self._drew |= is_seedless or self._has_moved(module)
        self._untouched.pop(module, None)

    def _on_stdlib_generator(self, _: object, x: object = None) -> None:
        # Libraries make these to name temporary files, so only the author's own count.
        self._drew |= x is None and not sys._getframe(2).f_code.co_filename.startswith(INSTALLED)

    def _give_entropy(self, bits: int) -> int:
        entropy = os.urandom(bits // 8)
        number, on_import = int.from_bytes(entropy), _is_importing_a_library()
        asking = self._half_made_generator()
        if asking is not None:
            self._made[asking] = None if on_import else number
        else:  # a SeedSequence that is to seed others, or a generator that is seeded anew
            self._drew |= not on_import
        return number

    def _half_made_generator(self) -> object:
        """Compiled code does not say who asks for entropy, but only one can be waiting."""
        for age in range(3):
            for made in reversed(gc.get_objects(age)):
                is_generator = issubclass(type(made), np.random.BitGenerator)
                if is_generator and made.seed_seq is None and made not in self._made:
                    return made
        return None


def _has_drawn(made: tuple[Any, int | None]) -> bool:
    generator, entropy = made
    if entropy is None or not np.array_equal(getattr(generator.seed_seq, "entropy", 0), entropy):
        return False  # it is a library's own, or it was given a seed afterwards
    fresh = type(generator)(entropy)
    return generator.seed_seq.n_children_spawned > 0 or repr(fresh.state) != repr(generator.state)


def _is_importing_a_library() -> bool:
    codes = (frame.f_code for frame, _ in walk_stack(sys._getframe()))
    files = [code.co_filename for code in codes if code.co_name == "<module>"]
    return any(file.startswith(INSTALLED) for file in files[:-1])  # the last is the fork server
