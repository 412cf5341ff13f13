"""This part writes the course as notebooks."""
