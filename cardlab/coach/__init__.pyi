from .hints import hint as hint
from .puzzles.making import puzzle as puzzle
from .reviews.annotating import review as review
