"""Fetches the encoder's files that .encoder lacks, with the integration's own download."""

import asyncio
import sys
from pathlib import Path

import aiohttp

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

import homeassistant  # noqa: E402, F401 (it must come before anything that imports voluptuous)

from custom_components.say_when.adapters.readers.encoder_files import EncoderError, async_download  # noqa: E402
from custom_components.say_when.core.encoder.release import MINI_LM, File  # noqa: E402

FOLDER = ROOT / ".encoder"


def _show(share: float) -> None:
    if sys.stderr.isatty():
        print(f"{share:4.0%}", end="\r", file=sys.stderr)


async def _fetch(files: list[File]) -> None:
    async with aiohttp.ClientSession(trust_env=True) as session:
        await async_download(session, MINI_LM.url, files, FOLDER, _show)


def main() -> int:
    """Run from the command line."""
    if lacking := MINI_LM.lacking(FOLDER):
        print(f"Fetching {sum(file.size for file in lacking) / 1e6:.0f} MB from {MINI_LM.url}", file=sys.stderr)
        try:
            asyncio.run(_fetch(lacking))
        except EncoderError as error:
            print(f"error: {error.cause}: {', '.join(error.details.values())}", file=sys.stderr)
            return 1
    print(f"The encoder is in {FOLDER}", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main())
