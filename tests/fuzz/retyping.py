"""This retypes what cardlab wrote as a person might, with words of its own."""

import re

from cardlab.cards import Card

RANKS = {
    "en": "two three four five six seven eight nine ten Jack Queen King Ace",
    "id": "dua tiga empat lima enam tujuh delapan sembilan sepuluh Jack ratu King As",
}
SUITS = {"en": "of clubs,of diamonds,of hearts,of spades", "id": "keriting,wajik,hati,sekop"}
CARD = "(?:10|[2-9JQKA])[♣♦♥♠]"
STAMPS = [
    *["{}"] * 4,
    "02/03/26, 19.05 - Pak Guru: {}",
    "[2/3/26, 7:05:33\u202fPM] Pak Guru: {}",
    "Pak Guru, [02.03.2026 19:05]\n{}",
    "19:05\tPak Guru\t{}",
]


def spelled(rng, card, style):
    rank, suit = card.rank.symbol, card.suit.symbol
    if style in RANKS:
        rank = rng.choice([rank, RANKS[style].split()[card.rank - 2]])
        return f"{rank} {SUITS[style].split(',')['♣♦♥♠'.index(suit)]}"
    return style.format(rank=rank, suit=suit, letter=card.suit.value)


def by_suit(rng, cards):
    gap = rng.choice([" ", ""])
    groups = {suit: [card[:-1] for card in cards if card[-1] == suit] for suit in "♠♥♦♣"}
    return [suit + gap + (gap.join(ranks) or "-") for suit, ranks in groups.items()]


def retyped_cards(rng, text, gap=" "):
    style = rng.choice(["en", "id", "{rank} {suit}", "{suit} {rank}", "{rank}{letter}"])
    text = re.sub(f"(?<=[♣♦♥♠]) (?={CARD})", gap, text)
    return re.sub(CARD, lambda card: spelled(rng, Card.parse(card[0]), style), text)


def retyped(rng, text, names):
    """The text has no notes, and its names are plain."""
    rows, stamp = [], rng.choice(STAMPS)
    for row in text.splitlines():
        key, _colon, value = row.partition(": ")
        if re.match("Hand|Tangan", key) and value and rng.random() < 0.4:
            row = f"{key}: " + rng.choice([" ", "\n"]).join(by_suit(rng, value.split()))
        elif re.match("Hand|Tangan|Stock|Sisa", key) and value:
            gaps = rng.choices([", ", "\n"], [9, 1], k=len(cards := value.split()))
            value = "".join(map("".join, zip(gaps, cards, strict=True))).lstrip(", ")
            row = f"{key}: {retyped_cards(rng, value)}"
        elif key in ("Score", "Skor") and value.count(", ") + 1 == len(names):
            pairs = [*map(" ".join, zip(names, value.split(", "), strict=True))]
            row = f"{key}: " + ", ".join(rng.sample(pairs, len(pairs))).replace("½", "½ ")
        elif key in names:
            row = key + rng.choice([": ", " "]) + retyped_cards(rng, value, rng.choice([" ", ", "]))
        if row:
            row += "." * (key not in ("Names", "Nama") and rng.random() < 0.3)
        rows.append(stamp.format(row) if row and rng.random() < 0.5 else row)
    return rng.choice(["{}", "```\n{}\n```"]).format("\n".join(rows))
