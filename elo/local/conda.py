"""`python -m elo.local.conda SPEC PREFIX` installs a package of conda-forge.

It is a process of its own because rattler is large, and needed once in a machine's life.
"""

import asyncio
import sys
from pathlib import Path

import rattler


async def install(spec: str, prefix: Path) -> None:
    print(f"Looking up {spec} on conda-forge (needed only once)...", file=sys.stderr)
    records = await rattler.solve(
        ["conda-forge"],
        [spec],
        gateway=rattler.Gateway(cache_dir=prefix.parent / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    megabytes = sum(record.size or 0 for record in records) / 1e6
    print(f"Fetching {len(records)} packages, {megabytes:.0f} MB, into {prefix}", file=sys.stderr)
    await rattler.install(records, prefix, cache_dir=prefix.parent / "packages", show_progress=True)


if __name__ == "__main__":
    try:
        asyncio.run(install(sys.argv[1], Path(sys.argv[2])))
    except Exception as error:  # rattler's errors share no base class
        sys.exit(str(error))
