"""The build reads the version from here, which is quicker to import than the metadata."""

VERSION = "1.0.0"
