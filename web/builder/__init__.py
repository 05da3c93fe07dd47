"""The steps of the web build. `web/build.py` is the command."""
