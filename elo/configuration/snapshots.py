"""A configuration's files held in memory, so that they can be stored, edited and read again."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from elo import configuration
from elo.configuration import Reading
from elo.configuration.files import MOST_MEGABYTES
from elo.configuration.yaml_files import ConfigError, Mistake
from elo.domain.catalog.tenant_settings import TenantSettings
from elo.settings import SHIPPED_CONFIG

Files = dict[str, bytes]
"""By path from the folder, with forward slashes."""

_SHARED = ("global", "domains", "verticals")


def files_in(folder: Path) -> Files:
    """Returns the YAML and the files that it names. What elo ships is left to each release."""
    tenants = configuration.tree_of(folder).values["tenants"]
    paths = [file.relative_to(folder).as_posix() for file in configuration.yaml_in(folder)]
    if folder.resolve() == SHIPPED_CONFIG.resolve():
        paths = [path for path in paths if not is_shared(path)]
    found = {}
    for path in [*paths, *map(normalized, _named_by(tenants.values()))]:
        is_inside = not path.startswith("/") and ".." not in path.split("/")
        with suppress(OSError):  # the reader will say what is wrong with the file
            if is_inside and (folder / path).is_file():
                with (folder / path).open("rb") as stream:
                    found[path] = stream.read((MOST_MEGABYTES << 20) + 1)
    return found


def read(files: Files, folder: Path = Path()) -> Reading:
    """Reads the files as if they were in the folder, which is the place that mistakes name."""
    with unpacked(files, folder) as root:
        catalog, warnings = configuration.read_with_warnings(root)
        return Reading(catalog, [_moved(each, root, folder) for each in warnings])


@contextmanager
def unpacked(files: Mapping[str, bytes], folder: Path = Path()) -> Iterator[Path]:
    """Gives a temporary folder with the files. Mistakes in them name `folder` instead."""
    with TemporaryDirectory(prefix="elo-") as temporary:
        root = Path(temporary).resolve()
        write(files, root)
        try:
            yield root
        except ConfigError as error:
            raise ConfigError(*(_moved(each, root, folder) for each in error.mistakes)) from None


def write(files: Mapping[str, bytes], folder: Path) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def is_shared(path: str) -> bool:
    """Whether it is YAML that any tenant may build on."""
    return _is_yaml(path) and PurePosixPath(path.split("/")[0]).stem.lower() in _SHARED


def tenant_of(path: str) -> str | None:
    """Names the tenant whose YAML this is."""
    section, _, rest = path.partition("/")
    is_its = section == "tenants" and _is_yaml(path)
    return PurePosixPath(rest.split("/")[0]).stem.strip().lower() if is_its else None


def paths_of(name: str, settings: TenantSettings, among: Iterable[str]) -> set[str]:
    """Returns the paths of a tenant's YAML, price list and knowledge."""
    return {path for path in among if tenant_of(path) == name} | named_in(settings)


def named_in(settings: TenantSettings) -> set[str]:
    named = [file.path for file in settings.knowledge]
    if settings.price_list and not settings.price_list.is_from_data:
        named.append(settings.price_list.file)
    return {*map(normalized, named)}


def normalized(written: str) -> str:
    return PurePosixPath(written.strip().replace("\\", "/")).as_posix()


def _is_yaml(path: str) -> bool:
    return path.lower().endswith((".yaml", ".yml"))


def _named_by(written: object, is_a_path: bool = False) -> Iterator[str]:
    """Finds the paths in tenants' YAML that has not been checked yet."""
    if isinstance(written, dict):
        keys = ("file", "path") if is_a_path else ("price_list", "knowledge")
        for key in (each for each in written if each.lower() in keys):
            yield from _named_by(written[key], True)
    elif isinstance(written, str):
        yield from [written] if is_a_path else []
    elif isinstance(written, Iterable):
        for each in written:
            yield from _named_by(each, is_a_path)


def _moved(mistake: Mistake, root: Path, folder: Path) -> Mistake:
    if str(root) in mistake.cause:
        mistake = mistake._replace(cause=mistake.cause.replace(str(root), str(folder)))
    is_inside = mistake.file.is_relative_to(root)
    return mistake._replace(file=folder / mistake.file.relative_to(root)) if is_inside else mistake
