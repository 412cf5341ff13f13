"""What a person can tell from a screen as it comes over the wire."""

import html
import re

SUITS = {"♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades"}


def parts_of(screen):
    def flattened(parts):
        for part in filter(None, parts):
            yield part
            yield from flattened(part.get("parts", ()))

    places = "frame", "actions", "tools", "beside"
    return [*flattened([screen.get("form"), *(x for each in places for x in screen.get(each, ()))])]


class Reader:
    @property
    def controls(self):
        parts = (each for each in parts_of(self.screen) if not each.get("is_disabled"))
        ids = [each["id"] for each in parts if each["kind"] not in ("group", "words")]
        return [*ids, *(spot[0] for spot in self.screen.get("spots", ()))]

    @property
    def text(self):
        parts = (each.get("html") or each.get("label", "") for each in parts_of(self.screen))
        own = (
            self.screen.get("prompt", ""),
            *self.screen.get("status", ()),
            self.screen.get("note", ""),
        )
        return html.unescape(re.sub("<[^>]*>", "", " ".join([*parts, *own])))

    @property
    def cards(self):
        """The cards that lie face up, at rest or in an animation."""
        beats = (pieces or () for pieces, *_rest in self.screen.get("beats", ()))
        return [x[2] for pieces in (self.screen.get("pieces", ()), *beats) for x in pieces if x[2]]

    @property
    def hand(self):
        return [
            each[2]
            for each in self.screen.get("pieces", ())
            if each[0].startswith("hand") and each[2]
        ]

    def spot(self, card):
        return next(
            each[0] for each in self.screen["spots"] if f"-{card}" in each[0] and not each[3]
        )

    def move_at_a_table(self, rng):
        """Return what a hasty player would press, or None while there is nothing to do."""
        screen = self.screen
        ids = [each["id"] for each in screen.get("actions", ())]
        if moves := [each for each in ids if each.startswith("move ")]:
            return moves[0]
        if not (
            hand := [x for x in screen.get("spots", ()) if x[0].startswith("hand") and not x[3]]
        ):
            return None
        led = re.search("Trick, led by .*?: \\w+(.)", screen["description"])
        following = [each for each in hand if led and each[1].endswith(SUITS[led[1]])]
        if screen["status"][0] != "wrong":
            return rng.choice(following or hand)[0]
        named = re.findall(r"(\w+)([♣♦♥♠])", screen["status"][2])
        hand = [each for each in hand if each[0] != screen["shaken"]] or hand
        keys = [f"-{rank.replace('10', 'T')}{SUITS[suit][0].upper()}-" for rank, suit in named]
        advised = [each for each in hand if any(key in each[0] for key in keys)]
        return rng.choice(advised if advised and rng.random() < 0.8 else hand)[0]
