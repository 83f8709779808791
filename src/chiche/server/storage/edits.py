"""What a player edits: variants, and attempts at puzzles.

An edit names the version that it changes. If another tab or device has changed that version
meanwhile, both are kept. Sending an edit twice does no harm. The caller has locked the player.
"""

from hashlib import sha256

import msgspec
from sqlalchemy import Connection, delete, func, select

from chiche.puzzles.types import PuzzleStep
from chiche.server import wall_clock
from chiche.server.protocol import Variant
from chiche.server.protocol.profiles import (
    Attempt,
    AttemptEdit,
    KeptVariant,
    SavedVariant,
    VariantEdit,
)
from chiche.server.refusals import Refused
from chiche.server.storage.schema import as_dict, attempts, insert, variants

MAX_VARIANTS = 100
MAX_VARIANT_CHARACTERS = 2_000_000
MAX_DELETED_VARIANTS = 200
MAX_OTHER_ATTEMPTS = 10

_VARIANTS = select(variants.c.id, variants.c.at, variants.c.variant)


def variant_versions(connection: Connection, profile: str) -> dict[str, float]:
    query = select(variants.c.id, variants.c.at).where(variants.c.profile_id == profile)
    return {row.id: row.at for row in connection.execute(query)}


def variants_of(connection: Connection, profile: str) -> list[KeptVariant]:
    query = _VARIANTS.where(variants.c.profile_id == profile).order_by(variants.c.at)
    return [msgspec.convert(as_dict(row), KeptVariant) for row in connection.execute(query)]


def edit_variant(connection: Connection, profile: str, edit: VariantEdit) -> SavedVariant:
    """Store an edit, or refuse one that adds to a full list: no variant is dropped for room."""
    count, size = _sizes(connection, profile)
    saved = merge_variant(connection, profile, edit)
    new_count, new_size = _sizes(connection, profile)
    # Joining two players may have taken the list past its limits, and it can still be edited.
    if new_count > max(count, MAX_VARIANTS) or new_size > max(size, MAX_VARIANT_CHARACTERS):
        megabytes = MAX_VARIANT_CHARACTERS // 10**6
        raise Refused("variants_full", limit=MAX_VARIANTS, megabytes=megabytes)
    mine = variants.c.profile_id == profile
    deleted = select(variants.c.id).where(mine, variants.c.variant.is_(None))
    oldest = deleted.order_by(variants.c.at.desc()).offset(MAX_DELETED_VARIANTS)
    connection.execute(delete(variants).where(mine, variants.c.id.in_(oldest)))
    return saved


def merge_variant(connection: Connection, profile: str, edit: VariantEdit) -> SavedVariant:
    """Store an edit, whatever the limits."""
    query = _VARIANTS.where(variants.c.profile_id == profile, variants.c.id == edit.id)
    row = connection.execute(query).first()
    stored = msgspec.convert(as_dict(row), SavedVariant) if row else SavedVariant(edit.id, 0, None)
    if edit.at is not None:
        is_later = row is None or edit.at > stored.at
        return _store(connection, profile, edit, edit.at) if is_later else stored
    if edit.variant == stored.variant:
        return stored
    if edit.base == stored.at or stored.variant is None:
        return _store(connection, profile, edit, max(round(1000 * wall_clock.now()), stored.at + 1))
    if edit.variant is not None:
        copy = VariantEdit(_id_of_copy(edit.id, edit.variant), edit.variant)
        stored = merge_variant(connection, profile, copy)
    stored.conflict = True
    return stored


def attempt_versions(connection: Connection, profile: str) -> dict[str, int]:
    query = select(attempts.c.puzzle, attempts.c.version).where(attempts.c.profile_id == profile)
    return {row.puzzle: row.version for row in connection.execute(query)}


def attempt_at(connection: Connection, profile: str, puzzle: str) -> Attempt:
    query = select(attempts).where(attempts.c.profile_id == profile, attempts.c.puzzle == puzzle)
    row = connection.execute(query).first()
    return msgspec.convert(as_dict(row), Attempt) if row else Attempt(0, [], [])


def edit_attempt(connection: Connection, profile: str, puzzle: str, edit: AttemptEdit) -> Attempt:
    """Store the steps. Stored steps that the edit did not know of are kept among the `others`."""
    stored = attempt_at(connection, profile, puzzle)
    if edit.steps == stored.steps:
        return stored
    displaces = edit.base != stored.version or edit.steps in stored.others
    others = [stored.steps, *stored.others] if displaces else stored.others
    others = [steps for steps in others if not _begins_with(edit.steps, steps)]
    attempt = Attempt(stored.version + 1, edit.steps, others[:MAX_OTHER_ATTEMPTS])
    values = msgspec.to_builtins(attempt)
    connection.execute(
        insert(connection, attempts)
        .values(profile_id=profile, puzzle=puzzle, **values)
        .on_conflict_do_update(index_elements=list(attempts.primary_key), set_=values)
    )
    return attempt


def _begins_with(steps: list[PuzzleStep], start: list[PuzzleStep]) -> bool:
    return steps[: len(start)] == start


def _id_of_copy(variant_id: str, variant: Variant) -> str:
    """The same edit always gets the same id, so that sending it again makes no second copy."""
    return sha256(msgspec.json.encode([variant_id, variant], order="sorted")).hexdigest()[:16]


def _sizes(connection: Connection, profile: str) -> tuple[int, int]:
    sizes = select(func.count(variants.c.variant), func.sum(func.length(variants.c.variant)))
    count, size = connection.execute(sizes.where(variants.c.profile_id == profile)).one()
    return count, size or 0


def _store(connection: Connection, profile: str, edit: VariantEdit, at: float) -> SavedVariant:
    values = {"at": at, "variant": msgspec.to_builtins(edit.variant)}
    connection.execute(
        insert(connection, variants)
        .values(profile_id=profile, id=edit.id, **values)
        .on_conflict_do_update(index_elements=list(variants.primary_key), set_=values)
    )
    return SavedVariant(edit.id, at, edit.variant)
