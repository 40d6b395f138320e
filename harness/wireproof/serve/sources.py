"""Which cassettes are served, under which prefix, and with which provider's request rules."""

import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from pathlib import Path, PurePosixPath

from wireproof.cassette import Cassette, NotACassette, find_cassettes, load
from wireproof.model import WireproofError, printable
from wireproof.replay.dialect import habits_of
from wireproof.serve.replay import Replay, Settings, Source, without_origin
from wireproof.suite.catalog import Catalog, bundled
from wireproof.suite.profile import Profile
from wireproof.wire import CODECS, protocol_of, read_request
from wireproof.wire.codecs import request_of

_log = logging.getLogger("wireproof.serve")


def path_mounts(paths: Sequence[Path], settings: Settings, catalog: Catalog, provider: str | None) -> dict[str, Replay]:
    """Every cassette at its recorded paths, and each one alone under /@NAME."""
    sources: dict[str, Source] = {}
    for path, cassette in _readable(paths):
        owner = provider or _provider_of(cassette, catalog)
        # URLs are UTF-8 whatever the locale makes of a file's name.
        file = PurePosixPath(os.fsencode(path.as_posix()).decode(errors="replace"))
        # Two files can share a stem, or a name where several paths are served.
        names = chain([str(file.with_suffix("")), str(file)], (f"{file}-{n}" for n in count(2)))
        name = next(name for name in names if name not in sources)
        sources[name] = _source(name, cassette, catalog.profile(owner)) if owner else Source(name, cassette, {})
    if not sources:
        raise WireproofError(
            f"There is no recorded exchange in {', '.join(map(str, paths))}. "
            "Record some with `wireproof serve --record --upstream URL PATH`."
        )
    alone = {f"/@{name}": Replay([source], settings) for name, source in sources.items()}
    return {"": Replay(list(sources.values()), settings), **alone}


def bundled_mounts(settings: Settings, catalog: Catalog, provider: str | None) -> dict[str, Replay]:
    """Each provider's scenarios at their recorded paths and under /PROVIDER, and each quirk under /quirks/NAME."""
    by_provider: dict[str, list[Source]] = {}
    for case in catalog.cases([provider] if provider else []):
        if case.cassette.exists():
            source = _source(case.id, load(case.cassette), case.profile)
            by_provider.setdefault(case.provider, []).append(source)
    if provider and not by_provider:
        raise WireproofError(f"{provider} has no cassettes. Record some with `wireproof record --provider {provider}`.")
    mounts = {f"/{name}": Replay(sources, settings) for name, sources in by_provider.items()}
    mounts[""] = Replay([source for sources in by_provider.values() for source in sources], settings)
    # Where a quirk's reads fall is part of the quirk.
    paced = replace(settings, pace=settings.pace or 1)
    return mounts | {f"/{source.name}": Replay([source], paced) for source in ([] if provider else quirk_sources())}


def quirk_sources() -> list[Source]:
    paths = sorted((bundled("cassettes") / "quirks").glob("*.yaml"))
    return [Source(f"quirks/{path.stem}", load(path), {}) for path in paths]


def base_path(cassette: Cassette) -> str:
    """The path of the base URL that the cassette's first chat request was sent to, such as /v1."""
    for exchange in cassette.exchanges:
        if protocol := protocol_of(request := exchange.request):
            ending = CODECS[protocol].path(read_request(protocol, request.url, b"{}")).partition("?")[0]
            path = without_origin(request.url).partition("?")[0]
            return path.removesuffix(ending) if path.endswith(ending) else ""
    return ""


def _source(name: str, cassette: Cassette, profile: Profile) -> Source:
    model = None
    if profile.models:
        model = next((asked[1].model for asked in map(request_of, cassette.exchanges) if asked), None)
    return Source(name, cassette, profile.for_model(model).requests.rules, habits_of(profile))


def _readable(paths: Sequence[Path]) -> Iterator[tuple[Path, Cassette]]:
    """A file that was named must be whole. In a folder, one that is not costs only itself."""
    for root in paths:
        for path in find_cassettes([root]):
            try:
                cassette = load(path)
                if cassette.partial:
                    raise WireproofError(
                        f"{path} is what an interrupted recording left. To keep it, record to its cassette again."
                    )
            except WireproofError as error:
                if path == root:
                    raise
                if not isinstance(error, NotACassette):
                    _log.warning(printable(f"Not served: {error}"))
                continue
            if cassette.exchanges:
                yield Path(path.name) if path == root else path.relative_to(root), cassette


def _provider_of(cassette: Cassette, catalog: Catalog) -> str | None:
    """By the folder's name, or else by the address and the protocol of its first request."""
    if cassette.path and (folder := cassette.path.absolute().parent.name) in catalog.provider_names:
        return folder
    request = cassette.exchanges[0].request
    for name in catalog.provider_names:
        # The project's providers/ folder may be another tool's.
        with suppress(WireproofError):
            profile = catalog.profile(name)
            if request.url.startswith(f"{profile.base_url}/") and protocol_of(request) == profile.protocol:
                return name
    return None
