"""A puzzle's goal, before and after it is reached."""

from engine.coach.puzzles import Clear, Puzzle
from game.words.language import tr, trn


def task_in_words(puzzle: Puzzle) -> str:
    count = puzzle.length
    if puzzle.goal is Clear.COLUMN:
        return trn("Empty a column in {count} move", "Empty a column in {count} moves", count=count)
    if puzzle.goal is Clear.CELLS:
        return trn(
            "Clear the free cells in {count} move",
            "Clear the free cells in {count} moves",
            count=count,
        )
    return trn(
        "Send {card} up in {count} move",
        "Send {card} up in {count} moves",
        count=count,
        card=puzzle.goal,
    )


def success_in_words(puzzle: Puzzle) -> str:
    if puzzle.goal is Clear.COLUMN:
        return tr("A column is empty.")
    if puzzle.goal is Clear.CELLS:
        return tr("The free cells are clear.")
    return tr("{card} is up.", card=puzzle.goal)
