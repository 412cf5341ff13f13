"""The learners of one computer, by name."""

from pathlib import Path

from cardlab.cards import quoted
from cardlab.language import N_, say
from cardlab.learner import learners, progress
from cardlab.storage.typed import folded


def names() -> dict[Path, str]:
    """By their folders. It is empty for one who has given none."""
    return {folder: progress.load(folder).name for folder in learners.folders()}


def begin_afresh() -> None:
    """Switch to a learner who has no name and has done nothing."""
    unused = (folder for folder in learners.folders() if _is_unused(folder))
    learners.choose(next(unused, None) or learners.add())


def switch_to(typed: str) -> None:
    """A new name gets new progress."""
    if folder := _find(name := learners.checked_name(typed)):
        learners.choose(folder)
    else:
        begin_afresh()
        give_name(name)


def take_up(typed: str) -> None:
    """To hand in: the progress under that name, or else that in use if it has none yet."""
    if folder := _find(name := learners.checked_name(typed)):
        learners.choose(folder)
    elif not progress.load().name:
        give_name(name)
    else:
        known = [each for each in names().values() if each]
        problem = N_("There is no learner {name} here, only {known}.")
        raise ValueError(say(problem, name=quoted(name), known=known))


def give_name(typed: str) -> None:
    """Name the progress in use. Someone who was here before gets their own back."""
    name, mine = learners.checked_name(typed), learners.current()
    if (folder := _find(name)) and folder != mine:
        if not _is_unused(mine):
            problem = N_(
                "{name} is here already. Choose that name in the list, or type a longer one."
            )
            raise ValueError(say(problem, name=quoted(name)))
        learners.choose(folder)
    elif problem := progress.rename(name).problem:
        raise ValueError(problem)


def _find(name: str) -> Path | None:
    return next((path for path, each in names().items() if folded(each) == folded(name)), None)


def _is_unused(folder: Path) -> bool:
    done = progress.load(folder)
    return not (done.name or done.is_begun or done.problem)
