"""A reader's program, written against this release. `program.txt` is what it printed."""

from fractions import Fraction

import bunco.topics.bayes
from bunco import Distribution, Night, Round, Rules, Throw, explorers
from bunco.exercises import Check, Step, mark
from bunco.games import Farkle, Pig
from bunco.marking import File, mark_files
from bunco.scorebook import Scorebook, Season
from bunco.sheets import make_pdf
from bunco.throws_file import DoubtError, parse_throws
from bunco.topics.rare import poisson
from bunco.worksheets import Worksheets

die = Distribution({face: Fraction(1, 6) for face in range(1, 7)})
print((die + die).pmf(7), die.var(), Throw(Rules(dice=4)).points.mean())
print(f"{Pig(goal=20).wins():.6f} {Farkle().mean_turn():.2f} {poisson(1, 2):.6f}")
estimate = Round().simulate(1000, seed=2).wins()[0]
print(estimate.value, f"{estimate.stderr:.6f}")

table = bunco.topics.bayes.BayesTable({"a": 0.5, "b": 0.5}, {"a": 0.2, "b": 0.6})
print(f"{table.posterior['b']:.2f}", explorers.find("blanks").name, Step.__name__)
print("verdict right" in mark(Check("3.1", Fraction(5, 9)).key, "5 in 9"))
print(parse_throws("4 1 6\n2 2 5"), issubclass(DoubtError, ValueError))

made = Worksheets(["Ada", "Ben"], seed=7, chapters="3")
version, _, questions = made.sheets[0]
answers = f"Name,Version,Q1,Q2,Q3\nAda,{version},{','.join(str(q.answer) for q in questions)}\n"
key = File("answer-key.csv", made.key_csv().encode())
print(version, "Ada" in mark_files([File("answers.csv", answers.encode())], [key]).csv())

book = Scorebook(Night(players=4), ["Ana", "Bo", "Cy", "Di"], seed=1)
book = Scorebook.from_json(book.record(winners=[0]).to_json())
print({name: card.wins for name, card in book.cards().items()}, len(Season([book]).standings()))
print(make_pdf(Night(players=8))[:5])
