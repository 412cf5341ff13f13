"""Small annotated games, for the replay and the exported page."""

SCRIPT = "<script>window.hacked = 1</script><img src=x onerror='window.hacked = 1'>"

STEAL = """Title: A stolen eight
Game: casino
Names: Ana, Budi
Hidden: yes
Hand 1: 3♠ 8♥
Hand 2: 8♣ K♥
Table: 5♦ K♣

# Watch the 5♦.
3♠ builds 8 with 5♦?  # Safe only if nobody else holds an eight.
  ( trail 8♥  # Budi takes it at once.
    8♣ takes 8♥
    ( K♥ takes K♣ )
  )
ask: What should Budi play?
  hint: A build is captured like a card of its value.
  if K♥ takes K♣: That leaves Ana a sweep.
  then: The build is his.
8♣ takes 3♠ 5♦!
  look: K♣
trail 8♥
K♥ takes K♣
"""

TRICKS = """Game: hearts
Rules: plain
Names: Ana, Budi, Citra
Hand 1: 5♣ K♣ 8♦
Hand 2: 2♣ 9♣ Q♠
Hand 3: 3♣ 4♥ 7♦

K♣ 2♣
ask: Who wins this trick?
  winner: Ana
3♣
ask: Win no more tricks.
  goal: take at most 0 points
5♣ 9♣ 4♥
Q♠ 7♦ 8♦
"""

HOSTILE = f"""Title: {SCRIPT}
Game: casino
Names: <b>Ana</b>, {SCRIPT}
Hand 1: 3♠ 8♥
Hand 2: 8♣ K♥
Table: 5♦ K♣

# {SCRIPT}
ask: {SCRIPT}
  hint: {SCRIPT}
  else: {SCRIPT}
  then: {SCRIPT}
3♠ builds 8 with 5♦  # {SCRIPT} </script><!--
8♣ takes 3♠ 5♦
trail 8♥
K♥ takes K♣
"""

# The move that was played is a mistake, and both side lines answer the question.
BLUNDER = """Game: casino
Names: Ana, Budi
Hidden: yes
Hand 1: 3♠ 8♥
Hand 2: 8♣ K♥
Table: 5♦ K♣

3♠ builds 8 with 5♦
ask: What should Budi play?
  then: Never leave a build that you can take.
trail K♥?
  ( 8♣ takes 3♠ 5♦! )
  ( K♥ takes K♣! )
8♥ takes 3♠ 5♦
"""

# Budi takes 5 points in each round, and so wins with the second.
_ROUND = """Hand 1: 3♠ 8♥
Hand 2: 8♣ K♥
Table: 5♦ K♣
3♠ builds 8 with 5♦
8♣ takes 3♠ 5♦
trail 8♥
K♥ takes K♣
"""
MATCH = f"Game: casino\nOptions: target = 10\nNames: Ana, Budi\n{_ROUND}Round: 2\n{_ROUND}"
