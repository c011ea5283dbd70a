"""Practice for a student. The site's page and the notebook's widgets are two faces of one core.

`progress` decides what is learned and what to review, `choosing` picks the questions, and `session`
grades them. `cards` and `overview` draw the result.
"""
