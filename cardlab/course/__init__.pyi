from .syllabus import load as load
