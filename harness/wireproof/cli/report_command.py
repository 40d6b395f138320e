"""Write the compatibility report: index.html, compatibility.md, junit.xml, result.json and a badge for each provider.

With no file it first checks every provider against its cassettes and the public recordings that were fetched. A report
never holds the text of a public recording. Several files are merged, and where two hold the same case the later one
counts.

examples:
  wireproof report
  wireproof report live.json audit.json --out site
  wireproof report --check clients.json

exit status: that of the check, if it ran; otherwise 0 once the report is written"""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", nargs="*", type=Path, metavar="RESULT.json", help="written by --json")
    parser.add_argument("--out", type=Path, default=Path("reports"), metavar="DIR", help="default: reports")
    parser.add_argument("--check", action="store_true", help="run the check although files are given, and add them")
    parser.add_argument(
        "--provider", action="append", default=[], metavar="P", help="run the check for this provider only; repeatable"
    )


def run(args: argparse.Namespace) -> int:
    from wireproof.evidence.real import without_text
    from wireproof.model import printable
    from wireproof.report import clients_text, folder, plain, terminal
    from wireproof.suite.catalog import Catalog
    from wireproof.suite.result.file import merge_results, read_result

    results = [read_result(path) for path in args.results]
    status, advice, catalog = 0, "", Catalog()
    if args.check or args.provider or not results:
        from wireproof.check.offline import exit_status
        from wireproof.evidence.checking import Selection

        selection = Selection(catalog, args.provider)
        checked, advice = selection.result(), selection.fetch_advice
        status = exit_status(checked, args.provider)
        results.insert(0, checked)
    result = merge_results(results)
    profiled = sorted({case.provider for case in result.providers} & {*catalog.provider_names})
    titles = {name: title for name in profiled if (title := catalog.profile(name).title)} | result.titles
    result = result.model_copy(update={"providers": tuple(map(without_text, result.providers)), "titles": titles})
    folder.write(result, args.out)
    written = printable(f"Wrote {args.out / 'index.html'}, with the other formats beside it.")
    print(plain.paragraphs(terminal.answers(result.providers), clients_text.counts(result.clients), advice, written))
    return status
