format: jb-book
root: book/index
parts:
  - caption: "Core course: probability"
    chapters:
      - file: notebooks/01-play
      - file: notebooks/02-counting
      - file: notebooks/03-blanks
      - file: notebooks/04-waiting
      - file: notebooks/05-turn
  - caption: "Core course: conditioning"
    chapters:
      - file: notebooks/06-round
      - file: notebooks/07-shelf
      - file: notebooks/08-first-mover
      - file: notebooks/19-seats
  - caption: "Core course: samples and tests"
    chapters:
      - file: notebooks/20-normal
      - file: notebooks/09-simulation
      - file: notebooks/10-ties
      - file: notebooks/11-champion
      - file: notebooks/12-loaded-dice
  - caption: Further chapters
    chapters:
      - file: notebooks/13-house-rules
      - file: notebooks/14-together
      - file: notebooks/15-updating
      - file: notebooks/16-walks
      - file: notebooks/21-generating
      - file: notebooks/17-pig
      - file: notebooks/18-farkle
  - caption: Review and reference
    chapters:
      - file: book/practice
      - file: book/formulas
      - file: book/glossary
      - file: book/playground
      - file: book/published-figures
      - file: book/api
  - caption: For teachers
    chapters:
      - file: book/teachers
      - file: book/lessons
      - file: book/worksheets
      - file: book/marking
      - file: book/edition
  - caption: For players and hosts
    chapters:
      - file: book/players
      - file: book/plan
      - file: book/printables
      - file: book/score
