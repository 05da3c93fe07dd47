"""The languages that the game speaks."""

import re

LANGUAGES = ("en", "de", "es", "fr", "pt-BR", "ru", "ja", "zh-CN")

_BY_LANGUAGE = {code.partition("-")[0]: code for code in LANGUAGES}


def language_for(tag: str) -> str | None:
    """The one that serves a tag such as "de-AT", "PT" or "ru_RU.UTF-8"."""
    return _BY_LANGUAGE.get(re.split(r"[-_.]", tag.strip().lower())[0])
