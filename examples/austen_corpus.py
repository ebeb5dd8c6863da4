"""Writes Jane Austen's six novels, which are in the public domain, as plain text.

    python3 austen_corpus.py Rdata.rdb > austen.txt

The file comes from Julia Silge's R package janeaustenr (Debian's r-cran-janeaustenr).
"""

import struct
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

STRING_VECTOR = 16


def objects(database: bytes) -> Iterator[bytes]:
    """An R lazy-load database is a run of zlib streams, each after its 4-byte size."""
    while database:
        inflater = zlib.decompressobj()
        yield inflater.decompress(database[4:])
        database = inflater.unused_data


def strings(serialised: bytes) -> Iterator[str]:
    """The items of a character vector in R's big-endian serialisation."""
    (version,) = struct.unpack_from(">i", serialised, 2)
    at = 14
    if version == 3:  # adds the name of an encoding
        at += 4 + struct.unpack_from(">i", serialised, at)[0]
    flags, count = struct.unpack_from(">ii", serialised, at)
    if flags & 0xFF != STRING_VECTOR:
        raise SystemExit("the database holds something other than lines of text")
    at += 8
    for _ in range(count):
        size = max(struct.unpack_from(">i", serialised, at + 4)[0], 0)
        yield serialised[at + 8 : at + 8 + size].decode()
        at += 8 + size


def main() -> None:
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    for novel in objects(Path(sys.argv[1]).read_bytes()):
        text = "\n".join(strings(novel)).replace("_", "")  # underscores mark italics
        sys.stdout.buffer.write(text.encode() + b"\n\n")


if __name__ == "__main__":
    main()
