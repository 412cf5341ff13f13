"""How a host's game stands, in words and as a score sheet."""

from cardlab.course import score_sheet
from cardlab.game import Match, Names, State
from cardlab.language import N_, _, say
from cardlab.records.summary import why_it_ended
from cardlab.table.rounds.host import Host


def winners_at(host: Host, state: State) -> list[int]:
    match = host.scored(state) if state.is_over else None
    return match.winners if match else []


def title_of(match: Match, winners: list[int], state: State, names: Names) -> str:
    """Name the round, or the winners once there are any."""
    if winners:
        sides = len(match.totals)
        called = [name for side in winners for name in names[side::sides]]
        won = say(N_("{names} won the game!"), names=called)
        return f"{why_it_ended(state)} {won}".lstrip()
    if match.rules.target is None:
        return _("A game of one round")
    text = N_("Round {number} of a game to {target}")
    return say(text, number=len(match.rounds) + 1, target=match.rules.target)


def sheet_of(host: Host, state: State, names: Names) -> score_sheet.ScoreSheet:
    match = host.scored(state)
    totals = score_sheet.Totals(state.totals, match.totals, match.winners) if match else None
    return score_sheet.of_round(state, names, totals)


def next_round_label(winners: list[int]) -> str:
    return _("Play again") if winners else _("Next round")
