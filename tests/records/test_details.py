"""A record says when and where it was played, and who annotated it."""

from cardlab.records import dumps, loads

ROUND = "Game: casino\nHand 1: 9H\nHand 2: KS\nTable: 9C\n9H takes 9C\n"


def test_the_details_are_plain_text_and_survive_saving():
    details = "Event: Club night #3\nDate: 2 March, 19:30\nPlace: Bandung\nAnnotator: Eko\n"
    (record,) = loads(details + ROUND)
    assert (record.event, record.date) == ("Club night #3", "2 March, 19:30")
    assert (record.place, record.annotator) == ("Bandung", "Eko")
    assert loads(dumps(record)) == [record]


def test_only_a_record_with_details_needs_format_3():
    assert dumps(loads("Place: Bandung\n" + ROUND)).startswith("Format: 3\n")
    assert dumps(loads(ROUND)).startswith("Format: 2\n")
