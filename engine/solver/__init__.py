"""One search for tables with 0 to 4 free cells. docs/solver.md explains the method."""

from .grading import Grade, grade
from .search import Outcome, Search, Verdict, solve

__all__ = ["Grade", "Outcome", "Search", "Verdict", "grade", "solve"]
