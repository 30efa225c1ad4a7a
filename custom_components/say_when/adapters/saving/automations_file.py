"""Changes automations.yaml whole or not at all. Everything here blocks, and belongs in a thread."""

import errno
import os
import re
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
_BACKUP = re.compile(r"-([0-9]+)-[0-9]{8}T[0-9]{6}\.yaml")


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

    def _earlier(self) -> list[tuple[int, Path]]:
        """Return the backups with their numbers, oldest first. Whatever else is in the folder is left alone."""
        named = (
            (_BACKUP.fullmatch(path.name.removeprefix(self.path.stem)), path)
            for path in self.backups.glob(f"{self.path.stem}*")
        )
        return sorted((int(name[1]), path) for name, path in named if name and path.is_file())

    def make_backups_private(self) -> None:
        """Let only the owner read the backups that are there."""
        for path, mode in ((self.backups, 0o700), *((backup, 0o600) for _, backup in self._earlier())):
            with suppress(OSError):
                path.chmod(mode)

    def _back_up(self, content: bytes) -> None:
        self.backups.mkdir(mode=0o700, parents=True, exist_ok=True)
        earlier = self._earlier()
        with suppress(OSError):
            if earlier and earlier[-1][1].read_bytes() == content:
                return
        # Numbered, so that a clock that was set back cannot make the newest look the oldest.
        number = earlier[-1][0] + 1 if earlier else 1
        backup = self.backups / f"{self.path.stem}-{number:06}-{time.strftime('%Y%m%dT%H%M%S')}.yaml"
        try:
            backup.touch(mode=0o600)
            backup.write_bytes(content)
        except OSError:
            backup.unlink(missing_ok=True)
            raise
        for _, old in earlier[: 1 - BACKUPS_KEPT]:
            with suppress(OSError):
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
