"""`cache` and `lru_cache`, written in Python.

The library's own are written in C. A recursion through C uses the browser's small stack, which ends after about 360
calls, and a memo on a 200 × 200 grid goes 399 deep. A call from Python to Python does not use that stack.
"""

from collections import OrderedDict, namedtuple
from collections.abc import Callable
from functools import partial, wraps
from typing import Any

Function = Callable[..., Any]
CacheInfo = namedtuple("CacheInfo", "hits misses maxsize currsize")
MISSING = object()


def cached(function: Function, maxsize: int | None, typed: bool) -> Function:
    results: Any = {} if maxsize is None else OrderedDict()
    hits = misses = 0

    @wraps(function)
    def wrapper(*arguments: object, **keywords: object) -> object:
        nonlocal hits, misses
        key = (*arguments, MISSING, *keywords.items()) if keywords else arguments
        if typed:
            key = (key, *map(type, arguments), *map(type, keywords.values()))
        result = results.get(key, MISSING)
        if result is MISSING:
            misses += 1
            result = results[key] = function(*arguments, **keywords)
        else:
            hits += 1
        if maxsize is not None:
            results.move_to_end(key)
            if len(results) > maxsize:
                results.popitem(last=False)
        return result

    def cache_clear() -> None:
        nonlocal hits, misses
        hits = misses = 0
        results.clear()

    vars(wrapper).update(
        cache_clear=cache_clear,
        cache_info=lambda: CacheInfo(hits, misses, maxsize, len(results)),
        cache_parameters=lambda: {"maxsize": maxsize, "typed": typed},
    )
    return wrapper


def lru_cache(maxsize: Function | int | None = 128, typed: bool = False) -> Function:
    if callable(maxsize):
        return cached(maxsize, 128, typed)
    return partial(cached, maxsize=maxsize, typed=typed)


def cache(function: Function) -> Function:
    return cached(function, None, False)
