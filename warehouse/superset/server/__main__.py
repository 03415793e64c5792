"""The server. It runs in Superset's environment, so it imports nothing from outside this folder."""

import logging
import os
import sys
from pathlib import Path

import waitress
from superset.app import create_app

HOME = Path(os.environ["SUPERSET_HOME"])


def serve(host: str, port: str) -> None:
    app = create_app()
    with app.app_context():
        # Superset's modules can be imported only once it has an application.
        from server import contents, signing_in
        from superset.utils.core import override_user

        admin = signing_in.install(app, HOME)
        with override_user(admin):
            start = contents.install(HOME)
    # A page asks for all its charts at once, which is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = waitress.create_server(app, host=host, port=port, threads=8)
    print(
        f"Open http://{host}:{port}{start} and sign in as admin.\n"
        f"The password is in {HOME / 'password'}. Ctrl-C stops the server.",
        flush=True,
    )
    server.run()


if __name__ == "__main__":
    serve(*sys.argv[1:])
