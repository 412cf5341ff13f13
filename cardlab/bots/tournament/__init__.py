"""Bots that are given as Python text meet here, and one that fails stops no other."""
