"""Lets the work that is under way finish before an entry is unloaded."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, Concatenate, Protocol

from ..saving.checks import invalid


class Traffic:
    """A reloaded entry reads the stores afresh, so the one before it must have done with them."""

    def __init__(self) -> None:
        """Start open, with nothing under way."""
        self._under_way, self._closed, self._idle = 0, False, asyncio.Event()

    @contextmanager
    def admitted(self) -> Iterator[None]:
        """Count some work as under way, or raise if it comes too late."""
        if self._closed:
            raise invalid("not_loaded")
        self._under_way += 1
        self._idle.clear()
        try:
            yield
        finally:
            self._under_way -= 1
            if not self._under_way:
                self._idle.set()

    async def async_close(self) -> None:
        """Wait until nothing is under way, and admit no more."""
        while self._under_way:
            await self._idle.wait()
        self._closed = True


class _Busy(Protocol):
    traffic: Traffic


def admitted[S: _Busy, **P, T](
    method: Callable[Concatenate[S, P], Coroutine[Any, Any, T]],
) -> Callable[Concatenate[S, P], Coroutine[Any, Any, T]]:
    """Count each call of a method in its owner's traffic."""

    @wraps(method)
    async def counted(self: S, /, *args: P.args, **kwargs: P.kwargs) -> T:
        with self.traffic.admitted():
            return await method(self, *args, **kwargs)

    return counted
