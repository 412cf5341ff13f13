"""This settles who is who in a class, from its files and from what the teacher has decided."""
