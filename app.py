"""`python app.py` serves Table Referee; `flask --app app run` finds `app` here."""

from referee.cli import main
from referee.web import create_app

if __name__ == "__main__":
    main()
else:
    app = create_app()
