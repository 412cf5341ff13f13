"""What a seed gives, as lines of text that must be the same on every machine."""


def fingerprint():
    """It imports all that it needs, so its source can be run in a browser's Python too."""
    from cardlab import bots, casino, coach, hearts, records

    lines = []
    for game, players, levels in (
        (hearts, 6, ("club", "beginner", "random")),
        (casino, 3, ("beginner", "club", "random")),
    ):
        states = [game.deal(players, seed=2**40 + 7)]
        lines.append(" / ".join(" ".join(map(str, hand)) for hand in states[0].hands))
        seated = [bots.named(levels[seat % 3], seed=seat) for seat in range(players)]
        while (seat := states[-1].turn) is not None:
            states.append(states[-1].play(seated[seat].choose(states[-1].view(seat))))
        lines.append(", ".join(str(state.move) for state in states[1:]))
        lines.append(" ".join(map(str, states[-1].points)))
        choices = [state for state in states[players:-1] if len([*state.legal_moves()]) > 1]
        early, late = (state.view(state.turn) for state in (choices[0], choices[-1]))
        lines.append(f"expert: {bots.named('expert', seed=2**33).choose(early)}")
        lines.append(coach.hint(late).text)
        ending = records.Record(
            choices[-1], [state.move for state in states[-1].since(choices[-1])]
        )
        lines.extend(coach.review(ending, [late.turn]).comments.values())
    for rule in ("hearts/cancellation", "casino/building"):
        puzzle = coach.puzzle(rule, "medium", seed="7B")
        lines.append(f"{puzzle.prompt} {[[*map(str, hand)] for hand in puzzle.start.hands]}")
    return lines
