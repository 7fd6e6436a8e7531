"""A tenant that knows some files and nothing else."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from elo import configuration
from elo.domain.catalog.tenant import Tenant


def knowing(files: Sequence[Path]) -> Tenant:
    with TemporaryDirectory() as name:
        folder = Path(name)
        for file in files:
            shutil.copyfile(file, folder / file.name)
        settings = {"id": str(uuid4()), "vertical": "travel", "knowledge": [f.name for f in files]}
        (folder / "tenants").mkdir()
        (folder / "tenants/shop.yaml").write_text(json.dumps(settings))
        return Tenant.of(configuration.read(folder), "shop")
