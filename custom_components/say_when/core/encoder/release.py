"""Which files make up the encoder, where they come from, and whether a folder holds them."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

CONFIG, TOKENIZER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"


@dataclass(frozen=True, slots=True)
class File:
    """One of the encoder's files, as it must be."""

    name: str
    size: int
    sha256: str

    def is_in(self, folder: Path) -> bool:
        """Return whether a folder holds exactly this file. This reads all of it."""
        path = folder / self.name
        if not path.is_file() or path.stat().st_size != self.size:
            return False
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest() == self.sha256


@dataclass(frozen=True, slots=True)
class Release:
    """One revision of a model."""

    url: str
    """The address under which each file is found by its name."""
    files: tuple[File, ...]

    @property
    def stamp(self) -> bytes:
        """Return what tells its vectors from those of any other model."""
        return "".join(file.sha256 for file in self.files).encode()

    def lacking(self, folder: Path) -> list[File]:
        """Return the files that a folder does not hold, or holds with other contents."""
        return [file for file in self.files if not file.is_in(folder)]


MINI_LM = Release(
    "https://huggingface.co/sentence-transformers/all-MiniLM-L6-v2/resolve/1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    (
        File(CONFIG, 612, "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41"),
        File(TOKENIZER, 466_247, "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"),
        File(WEIGHTS, 90_868_376, "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"),
    ),
)
