"""Changes automations.yaml whole or not at all. Everything here blocks, and belongs in a thread."""

import errno
import os
import stat
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from .splice import UnusableFileError

BACKUPS_KEPT = 10
_ATTEMPTS = 3
_TEMPORARY = ".say_when-"


@dataclass(frozen=True, slots=True)
class Rewrite:
    """A file's content before and after; None where it did not exist."""

    before: bytes | None
    after: bytes


class AutomationsFile:
    """The file, and the folder of its earlier versions."""

    def __init__(self, path: Path, backups: Path) -> None:
        """Touch nothing yet."""
        self.path, self.backups = path, backups

    def read(self) -> bytes | None:
        """Return the content, or None if there is no file."""
        try:
            return self.path.read_bytes()
        except FileNotFoundError:
            return None

    def _replace(self, expected: bytes | None, content: bytes) -> bool:
        """Swap in new content, keeping the mode, owner and link, unless someone else has written meanwhile."""
        target = self.path.resolve()
        status = target.stat() if expected is not None else None
        if status and not (status.st_mode & stat.S_IWUSR and os.access(target, os.W_OK)):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(target))
        for leftover in target.parent.glob(f"{_TEMPORARY}*.tmp"):
            leftover.unlink(missing_ok=True)  # from a process that was killed while writing
        descriptor, name = tempfile.mkstemp(".tmp", _TEMPORARY, target.parent)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(content)
                file.flush()
                os.fchmod(descriptor, stat.S_IMODE(status.st_mode) if status else 0o644)
                with suppress(PermissionError):
                    os.fchown(descriptor, status.st_uid if status else -1, status.st_gid if status else -1)
                os.fsync(descriptor)
            if self.read() != expected:
                return False
            Path(name).replace(target)
            return True
        finally:
            Path(name).unlink(missing_ok=True)

    def _back_up(self, content: bytes) -> None:
        self.backups.mkdir(mode=0o700, parents=True, exist_ok=True)
        earlier = sorted(self.backups.glob("automations-*.yaml"))
        if earlier and earlier[-1].read_bytes() == content:
            return
        # Numbered, so that a clock that was set back cannot make the newest look the oldest.
        number = int(earlier[-1].name.split("-")[1]) + 1 if earlier else 1
        backup = self.backups / f"automations-{number:06}-{time.strftime('%Y%m%dT%H%M%S')}.yaml"
        try:
            backup.write_bytes(content)
        except OSError:
            backup.unlink(missing_ok=True)
            raise
        for old in earlier[: 1 - BACKUPS_KEPT]:
            old.unlink()

    def rewrite(self, edit: Callable[[bytes], bytes]) -> Rewrite:
        """Change the content, having backed up what was there."""
        for _ in range(_ATTEMPTS):
            before = self.read()
            after = edit(before or b"")
            if after == before:
                return Rewrite(before, after)
            if before:
                self._back_up(before)
            if self._replace(before, after):
                return Rewrite(before, after)
        raise UnusableFileError("file_busy")

    def take_back(self, change: Rewrite) -> bool:
        """Put the file back, unless it has been written since: that would lose someone else's work."""
        if change.before is not None:
            return self._replace(change.after, change.before)
        if untouched := self.read() == change.after:
            self.path.unlink()
        return untouched
