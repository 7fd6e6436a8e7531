"""The chaos run: seeded traffic through real processes while they, and all around them, fail.

docs/guarantees.md has the method.
"""
