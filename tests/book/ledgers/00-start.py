from bunco import Round, Throw

FIGURES = [1 / Throw().chance("bunco"), Round().turns.median(), Round().wins()[0]]
GIVEN = "21"
