"""The game itself: cards, positions, rules, one deal in play, and all of those as text."""
