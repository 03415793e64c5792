"""The papers' claims as a table that a reader can follow without knowing the models' names."""

import re

import pandas as pd

OUTCOMES = {"Table 1": "a change of majority", "Table 2": "re-election"}
TERMS = {
    "max_modularity": "modularity",
    "dw_nominate_distance": "the parties' distance on DW-NOMINATE",
    "wnominate_distance": "the parties' distance on W-NOMINATE",
    "has_three_communities": "having three communities",
    "is_majority_switch": "a majority that has just changed",
    "cpi_change": "inflation",
    "gdp_change": "economic growth",
    "is_midterm": "a midterm election",
    "is_presidential_year": "a presidential election",
    "is_democrat": "being a Democrat",
    "is_republican": "being a Republican",
    "democrat_x_presidential_vote": "the district's presidential vote, for Democrats,",
    "republican_x_presidential_vote": "the district's presidential vote, for Republicans,",
    "interaction": "divisiveness combined with solidarity",
    "intercept": "the constant",
}
MODELS = {
    "modularity": "from modularity alone",
    "wnominate": "from W-NOMINATE alone",
    "dw_nominate": "from DW-NOMINATE alone",
    "main_effects": "from divisiveness and solidarity",
    "interaction": "from divisiveness, solidarity and the two combined",
    "controls": "with controls",
    "controls_and_district": "with controls and the district's vote",
}
SIGNS = {">": "positive", "<": "negative"}


def in_words(claim: str, section: str, printed: str) -> str:
    """Spell out a claim that is named after a model's term or a type of member.

    >>> in_words("House: Model modularity: max_modularity_squared, finding", "Table 1", "< 0")
    'House: Predicting a change of majority from modularity alone, the effect of modularity \
squared is negative, so the chance peaks at a middle value'
    >>> in_words("House: Type divisive not solidary: percent success", "Table 8", "49.18%")
    'House: Among members who are divisive but not solidary, the percentage re-elected'
    """
    if match := re.fullmatch(r"(\w+): Type (.+): (.+)", claim):
        chamber, kind, measure = match.groups()
        who = f"members who are {kind.replace(' not ', ' but not ')}"
        who = {"all": "all members", "neither": f"{who} divisive nor solidary"}.get(kind, who)
        measure = measure.replace("success", "re-elected").replace("percent", "percentage")
        return f"{chamber}: Among {who}, the {measure}"
    match = re.fullmatch(r"(\w+): Model (\w+): (\w+)(?:, (.+))?", claim)
    if not match or section not in OUTCOMES:
        return claim
    chamber, model, term, measure = match.groups()
    base, is_squared = term.removesuffix("_squared"), term.endswith("_squared")
    name = TERMS.get(base, base.removeprefix("is_").replace("_", " ")) + " squared" * is_squared
    sign = "unclear" if "p >" in printed else SIGNS.get(printed[:1], "clear")
    peak = ", so the chance peaks at a middle value" * (is_squared and sign == "negative")
    what = {
        "estimate": f"the size of the effect of {name}",
        "std error": f"the standard error of the effect of {name}",
        "finding": f"the effect of {name} is {sign}{peak}",
    }.get(measure, f"the {name}")
    return f"{chamber}: Predicting {OUTCOMES[section]} {_model(model)}, {what}"


def _model(model: str) -> str:
    base = model.removesuffix("_with_controls")
    words = MODELS.get(base.removesuffix("_since_46"), base.replace("_", " "))
    words = words if base == model else words.replace("alone", "with controls")
    return words + " since the 46th Congress" * base.endswith("_since_46")


def claims_table(claims: pd.DataFrame) -> pd.DataFrame:
    """Return the main claims and then the rest, indexed by whether a claim is a main one."""
    rows = claims.sort_values("is_headline", ascending=False, kind="stable")
    return pd.DataFrame(
        {
            "Claim": list(map(in_words, rows.claim, rows.section, rows.printed)),
            "Verdict": rows.verdict,
            "Printed": rows.printed,
            "Ours": list(map(_shown, rows.kind, rows.reproduced, rows.reproduced_p_value)),
            "As described": list(map(_shown, rows.kind, rows.default_method, rows.default_p_value)),
            "Source": rows.paper + ", " + rows.section,
            "Note": rows.note,
        }
    ).set_index(rows.is_headline)


def _shown(kind: str, value: float, p: float) -> str:
    if pd.isna(value):
        return ""
    if kind == "fact":
        return str(bool(value)).lower()
    number = f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"
    number += "%" * (kind == "percentage")
    return number if pd.isna(p) else f"{number}, p = {p:.2g}"
