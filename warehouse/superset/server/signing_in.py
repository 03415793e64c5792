"""The one account, whose sessions end when its password changes."""

from pathlib import Path

from flask import Flask, request
from flask.sessions import SecureCookieSessionInterface, SessionMixin
from flask_appbuilder.security.sqla.models import User
from superset import db, security_manager
from werkzeug.security import check_password_hash, generate_password_hash

NAME = "admin"


class Sessions(SecureCookieSessionInterface):
    @property
    def salt(self) -> str:
        """Cookies are signed with the password's hash. SECRET_KEY must stay: it encrypts data."""
        return db.session.query(User.password).filter_by(username=NAME).scalar()

    def should_set_cookie(self, app: Flask, session: SessionMixin) -> bool:
        """Let no request that a page makes in the background replace the cookie.

        The sign-in page posts its log, and is redirected to itself. That reply holds a signed-out
        session, and would undo a signing in that overtook it.
        """
        is_background = request.headers.get("Sec-Fetch-Mode", "navigate") != "navigate"
        return not is_background and super().should_set_cookie(app, session)


def install(app: Flask, home: Path) -> User:
    """Return the account. A password chosen in Superset holds until the file is edited."""
    password, applied = (home / "password").read_text("utf-8").strip(), home / "password_applied"
    admin = security_manager.find_user(NAME) or security_manager.add_user(
        NAME, "Admin", "User", "admin@localhost", security_manager.find_role("Admin"), password
    )
    if not (applied.exists() and check_password_hash(applied.read_text(), password)):
        security_manager.reset_password(admin.id, password)
        applied.write_text(generate_password_hash(password))
    app.session_interface = Sessions()
    return admin
