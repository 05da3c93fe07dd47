"""Fills whole sentences' named places. The English wording is the key to each sentence."""

from gettext import NullTranslations

from engine.core.messages import Message, shown

_catalogue = NullTranslations()


def tr(wording: str, /, **places: object) -> str:
    return _filled(_catalogue.gettext(wording), places)


def trn(one: str, many: str, /, *, count: int, **places: object) -> str:
    """The wording that the language has for `count`, which is also a place."""
    return _filled(_catalogue.ngettext(one, many, count), {"count": count, **places})


def marked(wording: str) -> str:
    """Wording that stands in a table, and goes through `tr` when it is shown."""
    return wording


def worded(message: Message) -> str:
    wording: str | tuple[str, str] = message.phrase.value
    if isinstance(wording, tuple):
        return trn(*wording, **message.places)
    return tr(wording, **message.places)


def _filled(wording: str, places: dict[str, object]) -> str:
    return wording.format_map(
        {
            name: worded(value) if isinstance(value, Message) else shown(value)
            for name, value in places.items()
        }
    )
