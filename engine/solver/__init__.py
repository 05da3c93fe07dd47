"""One search for tables with 0 to 4 free cells. docs/solver.md explains the method."""

from .search import Outcome, Search, Verdict

__all__ = ["Outcome", "Search", "Verdict"]
