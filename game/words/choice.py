"""Which language the game is in: a flag's or a link's, else the setting's, else the system's."""

from collections.abc import Sequence

from engine.core.messages import Message, Phrase
from game.resources import Delivery, fetch
from game.words.codes import LANGUAGES, first_spoken, language_for
from game.words.language import folder_of, language_in_use, speak

_LONGEST_QUOTE = 20


class LanguageFault(Phrase):
    UNKNOWN = "The link asks for the language “{tag}”. The game speaks {codes}."
    NOT_LOADED = "That language could not be loaded. Go online, then choose it in Settings."


class LanguageChoice:
    def __init__(self, asked: str | None, system: Sequence[str], setting: str) -> None:
        self.override = language_for(asked or "")  # for this launch, until the player chooses
        self.faults: list[Message] = []  # yet to be told
        self._system, self._setting = first_spoken(system), setting
        self._wanted: str | None = self._best()
        if asked is not None and not self.override:
            tag = ascii(asked[:_LONGEST_QUOTE])[1:-1]  # no font need have its letters
            self.faults.append(LanguageFault.UNKNOWN(tag=tag, codes=", ".join(LANGUAGES)))

    @property
    def setting(self) -> str:
        """Empty to follow the system, as also for a language that only a later release speaks."""
        return self._setting if self._setting in LANGUAGES else ""

    def choose(self, setting: str) -> None:
        self.override, self._setting = None, setting
        self._wanted = self._best()

    def follow(self, setting: str) -> bool:
        """Say whether a choice has just been settled. A page must first fetch its language."""
        if setting != self._setting:  # in another window, or by an import
            self._setting = setting
            self._wanted = self._best()
        if not self._wanted or (delivery := fetch(folder_of(self._wanted))) is Delivery.COMING:
            return False
        wanted, self._wanted = self._wanted, None
        if delivery is Delivery.FAILED:
            self.faults.append(LanguageFault.NOT_LOADED())
        elif wanted != language_in_use():
            speak(wanted)
        return True

    def _best(self) -> str:
        return self.override or self.setting or self._system
