"""What whoever starts the playground chooses. Visitors cannot change it."""

import os
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Settings:
    sources: tuple[str, ...] = ()
    kernels: tuple[str, ...] = ()
    # One more source to compare with.
    diff_from: str = ""
    site_url: str = ""

    def environment(self) -> dict[str, str]:
        return {
            "GEOPS_SOURCE": "\n".join(self.sources),
            "GEOPS_KERNELS": "\n".join(self.kernels),
            "GEOPS_DIFF_FROM": self.diff_from,
            "GEOPS_SITE_URL": self.site_url,
        }

    @classmethod
    def from_environment(cls) -> Self:
        sources, kernels, *rest = (os.environ.get(name, "") for name in cls().environment())
        return cls(tuple(sources.splitlines()), tuple(kernels.splitlines()), *rest)
