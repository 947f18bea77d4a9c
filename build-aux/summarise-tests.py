"""Print "N passed, N failed" for Meson's JSON test logs, and fail unless all went well."""

import json
import sys
from collections import Counter
from pathlib import Path


def count_results(logs: list[Path]) -> Counter[str]:
    results: Counter[str] = Counter()
    for log in logs:
        lines = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
        # A build that broke leaves no results, and that is a failure too.
        results.update([json.loads(line)["result"] for line in lines] or ["NOT BUILT"])
    return results


def main() -> int:
    results = count_results([Path(argument) for argument in sys.argv[1:]])
    passed, skipped = results["OK"], results["SKIP"]
    failed = results.total() - passed - skipped
    print(f"{passed} passed, {failed} failed" + (f", {skipped} skipped" if skipped else ""))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
