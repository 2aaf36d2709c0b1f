"""Where each op's and family's page is."""

import re
from collections import Counter
from collections.abc import Iterable


def slugs(names: Iterable[str]) -> dict[str, str]:
    """A folder name for each name, distinct even on a disk that ignores letter case."""
    seen: Counter[str] = Counter()
    found = {}
    for name in sorted(names):
        plain = re.sub(r"\W", "_", name)[:200]
        seen[plain.lower()] += 1
        found[name] = plain if (count := seen[plain.lower()]) == 1 else f"{plain}-{count}"
    return found
