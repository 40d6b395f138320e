"""Where an origin's files are, and how one is downloaded. Whatever arrives is checked against its pinned hash."""

import os
import sys
from collections.abc import Callable, Iterator
from configparser import Error as ConfigError
from configparser import RawConfigParser
from contextlib import contextmanager, suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from urllib.parse import quote

import httpx
from platformdirs import site_config_dir, user_config_dir
from pypi_simple import PYPI_SIMPLE_ENDPOINT, ProjectPage, UnsupportedRepoVersionError

from wireproof.cassette import write_atomically
from wireproof.evidence.index import WRONG_HASH, Origin, Recording
from wireproof.model import WireproofError
from wireproof.network import Network

_SILENCE_SECONDS = 30
_ATTEMPTS = 3
_INDEX_VARIABLES = ("PIP_INDEX_URL", "UV_DEFAULT_INDEX", "UV_INDEX_URL")


class HostDown(WireproofError):
    """The host cannot be reached or refuses us, so its other files need not be tried."""


class _Broken(WireproofError):
    """Another attempt may succeed."""


class Downloader:
    """Threads may share one. `progress` is told the size of each piece that arrives."""

    def __init__(self, progress: Callable[[int], object]) -> None:
        self._progress = progress
        self.stopped = False
        self._client = httpx.Client(transport=Network(), follow_redirects=True, timeout=_SILENCE_SECONDS)

    def close(self) -> None:
        self._client.close()

    def from_git(self, recording: Recording, target: Path) -> None:
        base = os.environ.get("WIREPROOF_GIT_MIRROR") or "https://raw.githubusercontent.com"
        origin = recording.origin
        url = f"{base.rstrip('/')}/{origin.project}/{origin.version}/{quote(recording.path)}"
        self._retrieve(url, recording.sha256, recording.size, target)

    def from_package_index(self, origin: Origin, target: Path) -> None:
        """The source distribution as a file. pip is not asked for it, since pip would run its build."""
        index = package_index()
        with self._get(f"{index.rstrip('/')}/{origin.project}/") as response:
            try:
                page = ProjectPage.from_html(origin.project, response.read(), str(response.url))
            except (ValueError, UnsupportedRepoVersionError):
                raise WireproofError("the package index sent a page that cannot be read") from None
        url = next((each.url for each in page.packages if each.filename == origin.archive), None)
        if url is None:
            raise WireproofError("the package index does not list it")
        address, login = httpx.URL(url), httpx.URL(index)
        if (address.scheme, address.netloc) == (login.scheme, login.netloc):
            address = address.copy_with(userinfo=login.userinfo)
        self._retrieve(str(address), origin.sha256, origin.size, target)

    def _retrieve(self, url: str, expected_hash: str, size: int, target: Path) -> None:
        """Nothing is written until the file is whole and has its hash."""
        for _ in range(_ATTEMPTS - 1):
            with suppress(_Broken):
                content = self._download(url, size)
                break
        else:
            content = self._download(url, size)
        if sha256(content).hexdigest() != expected_hash:
            raise WireproofError(WRONG_HASH)
        write_atomically(target, content)

    def _download(self, url: str, size: int) -> bytes:
        content = BytesIO()
        with self._get(url) as response:
            for piece in response.iter_bytes():
                if self.stopped:
                    raise HostDown("the fetch was interrupted")
                if content.tell() + len(piece) > size:
                    raise WireproofError(WRONG_HASH)
                self._progress(content.write(piece))
        return content.getvalue()

    @contextmanager
    def _get(self, url: str) -> Iterator[httpx.Response]:
        try:
            host = httpx.URL(url).netloc.decode()
            with self._client.stream("GET", url, headers={"accept": "text/html, */*;q=0.1"}) as response:
                if not response.is_success:
                    kind = HostDown if response.status_code in (401, 403, 429) else WireproofError
                    raise (_Broken if response.is_server_error else kind)(f"{host} answered {response.status_code}")
                yield response
        except (httpx.InvalidURL, httpx.UnsupportedProtocol):
            raise HostDown("its address is not an http:// or https:// URL") from None
        except (httpx.ConnectError, httpx.ProxyError, httpx.TimeoutException) as error:
            raise HostDown(f"{host} is out of reach ({str(error) or 'timed out'})") from None
        except httpx.HTTPError as error:
            raise _Broken(f"the download from {host} broke off ({error})") from None


def package_index() -> str:
    """The index that pip or uv is told to use here."""
    if os.environ.get("PIP_NO_INDEX", "").lower() in ("1", "true", "yes", "on"):
        raise HostDown("PIP_NO_INDEX forbids the use of a package index")
    given = next(filter(None, map(os.environ.get, _INDEX_VARIABLES)), None)
    return given or _pip_setting("index-url") or PYPI_SIMPLE_ENDPOINT


def _pip_setting(key: str) -> str:
    """From pip's configuration files, of which the later overrides the earlier."""
    name, chosen = "pip.ini" if sys.platform == "win32" else "pip.conf", os.environ.get("PIP_CONFIG_FILE", "")
    if chosen == os.devnull:
        return ""
    system = ["/etc", *site_config_dir("pip", appauthor=False, multipath=True).split(os.pathsep)]
    user = ["~/.pip", "~/.config/pip", user_config_dir("pip", appauthor=False, roaming=True)]
    folders = [*system, *([] if Path(chosen).is_file() else user), sys.prefix]
    settings = RawConfigParser()
    for file in (*(Path(folder, name).expanduser() for folder in folders), Path(chosen)):
        with suppress(ConfigError, UnicodeDecodeError):
            settings.read(file, "utf-8-sig")
    spellings = ((section, each) for section in ("install", "global") for each in (key, key.replace("-", "_")))
    return next((settings.get(*place) for place in spellings if settings.has_option(*place)), "")
