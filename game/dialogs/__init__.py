"""What lies on top of a screen, a file for each."""
