"""Prints the best answers to each question of a file: python -m tests.support.ask FILE [LANGUAGE]

A line of the file is a game, a question, and what its answer must say, between tabs.
"""

import sys
import tempfile
from pathlib import Path

from referee.web import create_app

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        client, headers = create_app(folder).test_client(), {"Accept-Language": [*sys.argv, "en"][2]}
        for line in Path(sys.argv[1]).read_text("utf-8").splitlines():
            game, question, wanted = line.split("\t")
            reply = client.get(f"/api/rules/{game}", query_string={"q": question}, headers=headers)
            print(f"\n{question}\n  must say: {wanted}")
            for place, answer in enumerate(reply.json["answers"][:3], 1):
                print(f"  {place}. [{answer['id']}] {answer['answer']}")
