"""Judges how something changed over time: whether it faded, and whether its times vary."""

from homeassistant.core import State
from watch import Change

DAY = 24 * 3600
MOST_DRIFT = 300
"""Sunset moves by less than this from one day to the next, and by about the same again on the day after."""


def _level(state: State) -> float:
    levels = (state.attributes.get(name) for name in ("brightness", "volume_level", "current_position", "percentage"))
    return 0 if state.state == "off" else next((level for level in levels if level is not None), 0)


def faded(changes: list[Change], length: float) -> bool:
    """Whether it moved one way for about so long, by transitions or by steps, and never stood still for long."""
    runs: list[list[Change]] = []
    for change in changes:
        if not runs or change.time - runs[-1][-1].time - runs[-1][-1].transition > length / 3 + 0.5:
            runs.append([])
        runs[-1].append(change)
    for run in runs:
        span = run[-1].time + run[-1].transition - run[0].time
        # The first change may be a jump to where the fade begins.
        levels = [_level(change.new) for change in run[1:]]
        gradual = len(set(levels)) > 2 or any(change.transition for change in run)
        if (
            gradual
            and levels in (sorted(levels), sorted(levels, reverse=True))
            and abs(span - length) <= length / 4 + 1
        ):
            return True
    return False


def varied(times: list[float], now: float) -> bool:
    """Whether one of the times was not repeated on the next two days, by the clock or by the sun."""

    def repeated(time: float) -> bool:
        later = [other - time for other in times]
        return any(abs(one - DAY) < MOST_DRIFT and abs(two - 2 * one) < 20 for one in later for two in later)

    recurs = bool(times) and max(times) - min(times) > 1.5 * DAY
    return recurs and not all(repeated(time) for time in times if time + 2 * (DAY + MOST_DRIFT) < now)
