"""Rules are saved under a name, in one small file each, so that two notebooks never clash."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from cardlab.cards import quoted
from cardlab.game import GAMES, Rules, game_named
from cardlab.language import N_, _, cause_of, say
from cardlab.storage.folders import first_free, home, hyphenated, numbered
from cardlab.storage.typed import folded, tidy
from cardlab.storage.versioned import Format

LONGEST_NAME = 40


@dataclass(frozen=True)
class _Stored:
    game: str
    name: str
    rules: dict[str, Any]  # the game's own `Rules` check these


FORMAT = Format({1: _Stored}, ignores_unknown_keys=True, indent=2)


@dataclass(frozen=True)
class HouseRules:
    name: str
    rules: Rules
    path: Path


class SavedRules:
    """These are the saved rules of one game. A file that cannot be read is named in `problems`."""

    def __init__(self, game: str) -> None:
        self.game = game
        self.folder = home() / "house-rules"
        self.saved: list[HouseRules] = []
        self.problems: list[str] = []
        for path in sorted(self.folder.glob("[!.]*.json")):
            try:
                self._add(path)
            except (OSError, ValueError) as error:
                problem = N_("{file} was left out: {cause}")
                self.problems.append(say(problem, file=tidy(path.name), cause=_cause(error)))

    def find(self, name: str) -> HouseRules | None:
        return next((each for each in self.saved if folded(each.name) == folded(name)), None)

    def titles(self) -> dict[str, str]:
        """Return the titles of the presets and then of the saved rules, by their names."""
        presets = {name: _(title) for name, title in GAMES[self.game].Rules.preset_titles.items()}
        return presets | {each.name: each.name for each in self.saved}

    def rules_named(self, name: str) -> Rules:
        """Return the preset of that name, or else the saved rules."""
        kind: type[Rules] = GAMES[self.game].Rules
        if name in kind.presets:
            return kind.named(name)
        if found := self.find(name):
            return found.rules
        known = ", ".join([*kind.presets, *(each.name for each in self.saved)])
        raise ValueError(
            " ".join([f"There are no rules called {name!r}. Use {known}.", *self.problems])
        )

    def save(self, name: str, rules: Rules) -> HouseRules:
        """Save the rules. They replace those of the same name, and no other file."""
        name = self._checked(name)
        earlier = self.find(name)
        path = earlier.path if earlier else self._free_path(name)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            FORMAT.write(path, _Stored(self.game, name, asdict(rules)))
        except OSError as error:
            problem = N_("The rules cannot be saved in {folder}: {cause}. You can still play them.")
            raise ValueError(say(problem, folder=self.folder, cause=cause_of(error))) from None
        return HouseRules(name, rules, path)

    def _checked(self, name: str) -> str:
        name = tidy(name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise ValueError(
                say(N_("Give the rules a name of 1 to {most} letters."), most=LONGEST_NAME)
            )
        if folded(name) in GAMES[self.game].Rules.presets:
            problem = N_("{name} is the name of built-in rules. Choose another.")
            raise ValueError(say(problem, name=quoted(name)))
        return name

    def _free_path(self, name: str) -> Path:
        stem = hyphenated(f"{self.game} {name.lower()}")
        return first_free(numbered(self.folder / f"{stem}.json"))

    def _add(self, path: Path) -> None:
        stored = FORMAT.read_or_explain(path, _("It needs “format”, “game”, “name” and “rules”."))
        if (game := game_named(folded(stored.game))).name != self.game:
            return
        if same := self.find(stored.name):
            raise ValueError(say(N_("{file} has the same name."), file=same.path.name))
        rules = game.Rules.named("standard", **stored.rules)
        self.saved.append(HouseRules(self._checked(stored.name), rules, path))


def _cause(error: Exception) -> str:
    return f"{cause_of(error)}." if isinstance(error, OSError) else str(error)
