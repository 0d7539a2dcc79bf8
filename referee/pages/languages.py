"""Each phone reads its browser's language, until it chooses another."""

import gettext
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, request, session, url_for
from flask.typing import ResponseReturnValue

import referee
from referee.core.language import ENGLISH, catalogue
from referee.pages.hosting import open_to_all
from referee.pages.page import draw
from referee.pages.replies import FORM, form_page

blueprint = Blueprint("languages", __name__)

LOCALES = Path(referee.__file__).with_name("locales")
# By their tags in HTML, and each in its own words.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pl": "Polski",
    "zh-Hans": "简体中文",
}


def language() -> str:
    if (chosen := session.get("language")) in LANGUAGES:
        return str(chosen)
    by_base = {tag.partition("-")[0]: tag for tag in LANGUAGES}
    wanted = (
        tag.lower().replace("_", "-").partition("-")[0] for tag, weight in request.accept_languages if weight
    )
    return next((by_base[base] for base in wanted if base in by_base), "en")


@cache
def translations(tag: str) -> gettext.NullTranslations:
    return (
        ENGLISH
        if tag == "en"
        else gettext.translation("messages", LOCALES, [tag.replace("-", "_")], fallback=True)
    )


@blueprint.before_app_request
def set_language() -> None:
    catalogue.set(translations(language()))


@blueprint.after_app_request
def vary(response: Response) -> Response:
    if response.mimetype == "text/html":
        response.vary.add("Accept-Language")
    return response


@blueprint.teardown_app_request
def reset(error: BaseException | None) -> None:
    catalogue.set(ENGLISH)


@blueprint.route("/language", methods=FORM)
@open_to_all
def choose() -> ResponseReturnValue:
    def keep() -> str:
        chosen = request.form.get("language")
        session["language"] = chosen if chosen in LANGUAGES else None
        session.permanent = True
        return url_for("home.home")

    return form_page(lambda: draw("language.html", languages=LANGUAGES, chosen=session.get("language")), keep)
