"""Reads the busy times out of an iCalendar file, as Google, Outlook and Apple publish them.

`reader.read` is the way in. The other modules run only in its child process.
"""
