"""Runs the manual. Each page gets an empty folder, and its blocks go in order.

A block with `title="path"` is written there, `sh` blocks are run, and a page's `python` blocks run as one script.
`no-run` marks a block that needs a key or a live server, or never ends. A `text output` block holds lines that the
block before it must print.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from support.vendor_sdks import BASE

CHECKOUT = Path(__file__).parents[2]
PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]


def blocks(page):
    return [(token.info, token.content) for token in MarkdownIt().parse(page) if token.type == "fence"]


def run_page(page, folder):
    def run(*command):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        environment = {name: value for name, value in os.environ.items() if not name.endswith("_KEY")}
        # An example that got past its script must not reach the real provider.
        environment |= {"PATH": path, "OPENAI_BASE_URL": f"{BASE}/v1"}
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", timeout=300)
        assert done.returncode == 0, f"{command[-1]}\n{done.stdout}\n{done.stderr}"
        return done.stdout

    script, printed = "", ""
    for info, content in blocks(page):
        if title := re.search(r'title="(.+)"', info):
            (folder / title[1]).parent.mkdir(parents=True, exist_ok=True)
            (folder / title[1]).write_text(content, "utf-8")
        elif info == "sh":
            printed = run("bash", "-e", "-c", content)
        elif info == "python":
            script += content
        elif info == "text output":
            assert [line for line in content.splitlines() if line.strip() != "..." and line not in printed] == []
    if script:
        (folder / "page.py").write_text(script, "utf-8")
        run(sys.executable, "page.py")


RUNNABLE = [page for page in PAGES if any(info in ("sh", "python") for info, _ in blocks(page.read_text("utf-8")))]


@pytest.mark.parametrize("page", RUNNABLE, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path):
    run_page(page.read_text("utf-8"), tmp_path)


@pytest.mark.parametrize(
    "page", ["```sh\nfalse\n```", "```python\nassert 0\n```", "```sh\necho a\n```\n```text output\nb\n```"]
)
def test_a_wrong_example_is_caught(page, tmp_path):
    with pytest.raises(AssertionError):
        run_page(page, tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            titles = re.findall(r"^#+ (.+)", path.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text("utf-8")] == []
