"""Each phone reads its browser's language, until it chooses another."""

import gettext
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

import referee
from referee.core.language import ENGLISH, catalogue
from referee.web.hosting import open_to_all
from referee.web.responses import FORM, go_on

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
    tags = (tag.lower().replace("_", "-") for tag, weight in request.accept_languages if weight)
    # Those who read Traditional Chinese may prefer another of their languages to Simplified.
    ranked = sorted(tags, key=lambda tag: tag.startswith(("zh-tw", "zh-hk", "zh-mo", "zh-hant")))
    wanted = (tag.partition("-")[0] for tag in ranked)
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
    if request.method == "POST":
        chosen = request.form.get("language")
        session["language"] = chosen if chosen in LANGUAGES else None
        session.permanent = True
        return go_on(url_for("home.home"))
    return render_template("language.html", languages=LANGUAGES, chosen=session.get("language"))
