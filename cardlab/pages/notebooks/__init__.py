"""The course as notebooks."""
