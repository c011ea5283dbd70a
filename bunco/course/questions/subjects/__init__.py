"""The topics, a subject to a file. `bank` finds them all."""
