"""Pictures of things, at any size.

Sizes are in surface pixels. Each drawing function returns a new surface with straight alpha,
which the caller may keep or change.
"""

Color = tuple[int, int, int] | tuple[int, int, int, int]
Size = tuple[int, int]
