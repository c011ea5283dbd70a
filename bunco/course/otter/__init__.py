"""A lab as an Otter assignment.

`lab` reads the teacher's notebook, `unseen` finds cases to hold back, and `assignment` writes the
files. `checks` is what those files call, in the student's notebook and in the autograder.
"""
