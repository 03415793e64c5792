"""What becomes of the loaded chambers that the staged ones replace, repeat or correct.

A file's name says little, so this goes by the votes. A staged sitting that holds some of a loaded
one's votes is its *heir*.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from duckdb import DuckDBPyConnection

from loaders.engine.changes import Change, record_changes
from loaders.engine.family import LoadPlan
from loaders.engine.faults import REPLACED, Shortfall
from loaders.engine.parts import Part
from loaders.engine.unloading import remove_chambers
from loaders.legislatures.adapter import Bundle
from loaders.legislatures.codes import listed
from loaders.legislatures.likeness import Holding, Likeness, Side, compare, weigh
from loaders.sql import temporary_objects

# The shares that a correction may remove: of the floor's votes, and of members or other votes.
_CORRECTED_VOTES, _CORRECTED_OTHERS = 0.001, 0.02


def succeed(
    connection: DuckDBPyConnection, bundles: Mapping[int, Bundle], plan: LoadPlan
) -> tuple[list[str], list[Shortfall]]:
    """Take out the loaded chambers whose votes have moved, and refuse to lose or double any.

    Return notes, and the losses that --allow-fewer may allow.
    """
    with temporary_objects(connection):
        sides, likenesses = compare(connection, bundles.values())
        notes, heirs = _find_heirs(likenesses, sides, bundles, plan)
        holdings = weigh(connection, heirs)

    staged = {(side.term, side.chamber): side for side in sides.values() if not side.is_loaded}
    tables = {
        side.path for side in staged.values() if bundles[side.source_id].adapter.is_plain_table
    }
    shortfalls, moved, left = [], {}, []
    for old in (side for side in sides.values() if side.is_loaded):
        new, own = staged.get((old.term, old.chamber)), heirs.get(old.sitting, [])
        floor, others = (holdings.get((old.sitting, on), Holding()) for on in (True, False))
        loss = _loss(old, own, floor, others)
        if not new:
            if own and loss:
                way_out = f"Give all of them again, or first run {_unload(old)}."
                notes += _overlap(bundles[own[0].source_id], own[0], old, way_out)
            elif own:
                moved[old.congress, old.chamber] = (
                    f"The votes of {old} moved to {' and '.join(map(str, own))}."
                )
            elif old.path in tables:
                left.append(old)
        # If the file is unchanged, its rows differ only because the options or the reader have
        # changed, and that is no loss.
        elif new.sha256 == old.sha256 or not floor.votes + others.votes:
            continue
        elif not own:
            raise bundles[new.source_id].refusal(
                f"its roll calls are not those that are loaded for {old}, from {old.path}. If it "
                "is of another term, say which, as with a column term. If it should replace them, "
                f"first run {_unload(old)}."
            )
        elif loss:
            table = "votes" if (new.sitting, True) in holdings else "terms"
            shortfalls.append(Shortfall(Part(table, new.congress, new.chamber), REPLACED, loss))
        elif lost := floor.lost_votes + others.lost_votes:
            notes.append(
                f"{bundles[new.source_id].path} lacks {lost:,} of the votes that are loaded for "
                f"{old}. This was taken as a correction."
            )
    # No comparison can tell a new term from a correction that changed nearly everything.
    if left:
        notes.append(
            f"{left[0].path} no longer holds {left[-1]}, which stays loaded. If the file was "
            f"corrected and has those votes under another label, run {_unload(left[-1])}."
        )
    if moved:
        topics = connection.execute("select distinct congress, chamber from raw.topics").fetchall()
        remove_chambers(connection, plan.family, moved, plan.unchanged)
        record_changes(connection, (Change("moved", None, None, text) for text in moved.values()))
        notes += moved.values()
        notes += ["Topics do not move: load any of your own again."] * bool(moved.keys() & topics)
    return notes, shortfalls


def _find_heirs(
    likenesses: Sequence[Likeness],
    sides: Mapping[int, Side],
    bundles: Mapping[int, Bundle],
    plan: LoadPlan,
) -> tuple[list[str], dict[int, list[Side]]]:
    notes, heirs = [], defaultdict[int, list[Side]](list)
    for likeness in likenesses:
        old, new = sides[likeness.earlier], sides[likeness.later]
        bundle = bundles[new.source_id]
        if likeness.is_same_place:
            heirs[old.sitting] += [new] * likeness.is_correction
        elif not likeness.proves_same_votes:
            # Too few divisions to prove anything, as two terms of a small body can be alike.
            if likeness.are_all_equal and likeness.divided and likeness.is_same_size:
                notes.append(
                    f"{bundle.path}: the roll calls that {new} shares with {old} have the same "
                    f"votes. Both are kept. If they are one term, run {_unload(old)}."
                )
        elif not old.is_loaded or old.source_id in plan.unchanged:
            notes += _overlap(bundle, new, old, "Leave out the file that is wrong.")
        else:
            heirs[old.sitting].append(new)
    return notes, heirs


def _loss(old: Side, heirs: Sequence[Side], floor: Holding, others: Holding) -> str | None:
    """Say what the heirs lack of a loaded sitting, if that is more than a correction would."""
    if floor.lost_rollcalls:
        ids = listed(floor.lost_rollcalls, 5)
        return f"This partial file lacks the roll calls {ids} of {old}, which were loaded."
    for holding, share, noun in (
        (floor, _CORRECTED_VOTES, "votes"),
        (others, _CORRECTED_OTHERS, "committee votes"),
    ):
        if holding.lost_votes > share * holding.votes:
            lost = f"{holding.lost_votes:,} of the {holding.votes:,} {noun}"
            return f"This partial file lacks {lost} that are loaded for {old}."
    gone = [v for n, v in old.members.items() if all(n not in heir.members for heir in heirs)]
    if len(gone) > 1 + _CORRECTED_OTHERS * len(old.members):
        return f"This file lacks {len(gone):,} of the members of {old}, such as {gone[0]}."
    return None


def _overlap(bundle: Bundle, new: Side, old: Side, way_out: str) -> list[str]:
    """Refuse votes that would be held twice. A publisher's own overlap can only be named."""
    cause = f"{new} repeats votes that {old.path} has for {old}."
    if not bundle.adapter.is_published:
        raise bundle.refusal(f"{cause} They would count twice. {way_out}")
    return [f"{bundle.path}: {cause}"]


def _unload(old: Side) -> str:
    return f"`rollcall unload --terms {old.congress}`"
