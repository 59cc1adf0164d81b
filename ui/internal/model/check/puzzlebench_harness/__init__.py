"""The Python side of package check."""
