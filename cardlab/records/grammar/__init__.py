"""The grammar turns lines as people type them into the canonical lines that the reader takes.

Each step has a module, and the words of each language are in `tutorial/notation/`.

    chat        [19.05] Eko: Meja: 5 ♦        Meja: 5 ♦
    keys        Meja: 5 ♦                     Table: 5 ♦
    phrases     ♠ A K, two of clubs           A♠ K♠ 2♣
    plays       Ana jejak 8 hati.             Ana: trail 8♥
    wrapping    a line that goes on below     one line
    seats       Score: Budi 5, Ana 0          Score: 0, 5

`reader` takes a text through them, and `translation` goes the other way. A canonical line is left
as it is. Every line keeps its number, and one that can be read in two ways carries the reason why.

>>> from cardlab.records.grammar.reader import canonical_lines
>>> typed = ["[19.05] Eko: Nama: Ana, Budi", "Meja: ♠ A K, two of clubs", "", "Ana jejak 8 hati."]
>>> [(line.number, str(line)) for line in canonical_lines(typed)]
[(1, 'Names: Ana, Budi'), (2, 'Table: A♠ K♠ 2♣'), (4, 'Ana: trail 8♥')]
"""
