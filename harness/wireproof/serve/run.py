"""The server in the foreground: it says where it listens, and runs until it is interrupted."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from wireproof.model import WireproofError, printable
from wireproof.serve.app import ReplayApp
from wireproof.serve.replay import Replay, Settings
from wireproof.serve.server import Server
from wireproof.serve.sources import base_path, bundled_mounts, path_mounts
from wireproof.suite.catalog import Catalog


def replay(paths: Sequence[Path], settings: Settings, provider: str | None, port: int) -> None:
    """With no path, the bundled cassettes."""
    catalog = Catalog()
    mounts = path_mounts(paths, settings, catalog, provider) if paths else bundled_mounts(settings, catalog, provider)
    server = Server(ReplayApp(mounts), port)
    server.run(printable(f"Serving on {server.url} until Ctrl-C. Base URLs:\n{_base_urls(server.url, mounts)}"))


def play_script(path: Path, settings: Settings, provider: str | None, port: int) -> bool:
    """Whether the script was played to its end, and no further."""
    from wireproof.replay.dialect import Imitation
    from wireproof.replay.script import load_script
    from wireproof.replay.script_player import ScriptPlayer
    from wireproof.replay.script_retries import Attempts
    from wireproof.serve.script import ServedScript

    script, imitation = load_script(path), Imitation(provider)
    player = ScriptPlayer(script, imitation, Attempts(settings.faults, settings.seed))
    server = Server(ReplayApp({"": ServedScript(player, paced=bool(settings.faults))}), port)
    voice = f" as {provider}" if provider else ""
    server.run(
        printable(
            f"Serving on {server.url} until Ctrl-C: {len(script)} scripted replies{voice}. Base URLs:\n"
            f"  {server.url}/v1  for OpenAI's protocols\n  {server.url}     for the others"
        )
    )
    try:
        player.verify()
    except WireproofError as error:
        print(printable(f"{error}\n{imitation.note(player.seen)}".strip()))
        return False
    return True


def record(upstream: str, path: Path, port: int) -> None:
    from wireproof.serve.proxy import RecordingProxy

    proxy = RecordingProxy(upstream, path)
    server, path = Server(proxy, port), proxy.path
    server.run(printable(f"Recording on {server.url}{proxy.base_path} (use it as the base URL). Ctrl-C saves {path}."))
    count = proxy.save()
    print(printable(f"Saved {count} exchange(s) to {path}.") if count else "Nothing was recorded.")


def _base_urls(url: str, mounts: Mapping[str, Replay]) -> str:
    """Each with the grades of its evidence."""
    found: dict[str, set[str]] = {}
    # The root has every provider's paths, so it is listed only where no provider has a prefix.
    listed = [prefix for prefix in mounts if prefix and not prefix.startswith("/@")] or [""]
    for prefix in listed:
        shown = "/quirks/NAME" if prefix.startswith("/quirks/") else prefix
        for source in mounts[prefix].sources:
            grades = found.setdefault(url + shown + base_path(source.cassette), set())
            if evidence := source.cassette.evidence:
                grades.add(evidence.grade)
    width = max(map(len, found))
    return "\n".join(f"  {base:{width}}  {', '.join(sorted(grades))}".rstrip() for base, grades in found.items())
