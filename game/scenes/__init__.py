"""The whole screens, a file for each."""
