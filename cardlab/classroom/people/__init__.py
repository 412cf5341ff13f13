"""Who is who in a class: its files, whose they are, and what the teacher has decided."""
