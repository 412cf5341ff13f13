"""Who is in the room. A learner is known by their browser, and never by their name alone."""

import secrets
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count

from cardlab.cards import quoted
from cardlab.classroom.live.kept import KeptMember
from cardlab.classroom.live.member import Member
from cardlab.language import N_, say
from cardlab.learner.learners import LONGEST_NAME, checked_name
from cardlab.learner.progress_format import Progress
from cardlab.storage.rows import Rows
from cardlab.storage.typed import folded

MOST_LEARNERS = 400


class Members:
    def __init__(self, kept: Mapping[int, tuple[KeptMember, Progress]], rows: Rows) -> None:
        self._rows = rows
        self.on_file = {number: Member(number, *each, rows) for number, each in kept.items()}
        self._in = {each.kept.browser: each for each in self.on_file.values() if each.kept.is_in}
        self.class_list: list[str] = []
        self.claims: dict[str, Member] = {}  # by the browser that asks for this learner's place

    def __iter__(self) -> Iterator[Member]:
        return iter([*self._in.values()])

    def __len__(self) -> int:
        return len(self._in)

    def at(self, browser: str) -> Member | None:
        return self._in.get(browser)

    def last_at(self, browser: str) -> Member | None:
        """Return who last used this browser, in an earlier class or before they were removed."""
        earlier = reversed(self.on_file.values())
        return next((each for each in earlier if each.kept.browser == browser), None)

    def free_names(self) -> list[str]:
        """Return the names on the class list that nobody has taken."""
        taken = Counter(each.kept.listed_as for each in self)
        return [*(Counter(self.class_list) - taken).elements()]

    def away_under(self, typed: str) -> Member | None:
        """Return the learner who may be typing their name again, in another browser."""
        namesake = self._called(typed)
        return namesake if namesake and not (namesake.is_here or self._listed(typed)) else None

    def admit(self, browser: str, typed: str, language: str) -> Member:
        """Let someone in, or raise `ValueError`. A namesake gets a number."""
        listed = self._listed(name := checked_name(typed))
        if len(self) >= MOST_LEARNERS:
            raise ValueError(say(N_("The room is full. It takes {most}."), most=MOST_LEARNERS))
        member = self._returning(browser, name, listed) or self._new(browser, language)
        kept = member.kept
        kept.name, kept.listed_as = self._free(listed or name), listed
        kept.browser, kept.language, kept.is_in, kept.was_removed = browser, language, True, False
        self._in[browser] = member
        member.keep()
        member.keep_work()
        return member

    def rename(self, member: Member, typed: str) -> None:
        name = checked_name(typed)
        if self._called(name) not in (None, member):
            raise ValueError(say(N_("Someone is called {name} already."), name=quoted(name)))
        member.kept.listed_as = ""
        member.kept.listed_as = listed = self._listed(name)
        member.kept.name, member.has_news = listed or name, True
        member.keep()

    def remove(self, member: Member) -> None:
        self._let_go(member)
        member.kept.was_removed, member.kept.listed_as, member.has_news = True, "", True

    def grant(self, browser: str) -> None:
        """Move a learner to the browser that has asked for their place."""
        if (member := self.claims.get(browser)) is None:
            return
        self._drop_claims_on(member)
        del self._in[member.kept.browser]
        member.kept.browser, self._in[browser] = browser, member
        member.keep()

    def dismiss(self) -> None:
        """Empty the room. Its learners stay on file."""
        for member in self.on_file.values():
            kept = member.kept
            if kept.is_in:
                self._let_go(member)
            kept.votes, kept.tasks_done, kept.moment, kept.trail = {}, {}, "", []
            kept.was_removed = False
            member.keep()

    def _let_go(self, member: Member) -> None:
        self._drop_claims_on(member)
        del self._in[member.kept.browser]
        member.kept.is_in = member.is_here = False
        member.keep()

    def _drop_claims_on(self, member: Member) -> None:
        self.claims = {key: each for key, each in self.claims.items() if each is not member}

    def _called(self, name: str) -> Member | None:
        wanted = folded(name)
        return next((each for each in self if folded(each.name) == wanted), None)

    def _listed(self, name: str) -> str:
        return next((each for each in self.free_names() if folded(each) == folded(name)), "")

    def _free(self, name: str) -> str:
        taken = {folded(each.name) for each in self}
        numbered = (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2))
        return (
            name
            if folded(name) not in taken
            else next(x for x in numbered if folded(x) not in taken)
        )

    def _returning(self, browser: str, name: str, listed: str) -> Member | None:
        """The same name in the same browser is the same learner. So is a place on the list."""
        out = [each for each in self.on_file.values() if not each.kept.is_in]
        own = [x for x in out if x.kept.browser == browser and folded(x.name) == folded(name)]
        if self.class_list.count(listed) == 1:
            own += [each for each in out if each.kept.listed_as == listed]
        return own[0] if own else None

    def _new(self, browser: str, language: str) -> Member:
        number, progress = max(self.on_file, default=0) + 1, Progress(source=secrets.token_hex(8))
        member = Member(number, KeptMember("", browser, language), progress, self._rows)
        self.on_file[number] = member
        return member
