"""Second format."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "fetched_mail",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("at", sa.Integer(), nullable=False),
        sa.Column("address", sa.String(), nullable=False),
        sa.Column("subject", sa.String(), nullable=False),
        sa.Column("parent_id", sa.String(), nullable=False),
        sa.Column("thread", sa.String(), nullable=False),
        sa.Column("club_key", sa.String(), nullable=False),
        sa.Column("wants_receipt", sa.Boolean(), nullable=False),
        sa.Column("names_league", sa.Boolean(), nullable=False),
        sa.Column("detail", sa.String(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_fetched_mail")),
        sa.UniqueConstraint("key", name=op.f("uq_fetched_mail_key")),
        info={"undo": False},
    )
    op.create_table(
        "mailbox_cursor",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("basis", sa.String(), nullable=False),
        sa.Column("last_uid", sa.Integer(), nullable=False),
        sa.Column("since", sa.String(), nullable=True),
        sa.Column("first_day", sa.String(), nullable=False),
        sa.Column("fetched_on", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_mailbox_cursor")),
        info={"undo": False},
    )
    op.create_table(
        "picture",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_picture")),
        sa.UniqueConstraint("digest", name=op.f("uq_picture_digest")),
        info={"undo": False},
    )
    op.create_table(
        "sent_text",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("club_key", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_sent_text")),
        info={"undo": False},
    )
    with op.batch_alter_table("sent_text", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_sent_text_club_key"), ["club_key"], unique=False)

    op.create_table(
        "written_letter",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("season", sa.Integer(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("at", sa.Integer(), nullable=False),
        sa.Column("subject", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("club_keys", sa.String(), nullable=False),
        sa.Column("answered_subject", sa.String(), nullable=False),
        sa.Column("thread", sa.String(), nullable=False),
        sa.Column("order_at", sa.String(), nullable=False),
        sa.Column("choices", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_written_letter")),
        info={"undo": False},
    )
    op.create_table(
        "crest",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("club_id", sa.Integer(), nullable=False),
        sa.Column("main", sa.String(), nullable=False),
        sa.Column("second", sa.String(), nullable=False),
        sa.Column("shape", sa.String(), nullable=False),
        sa.Column("pattern", sa.String(), nullable=False),
        sa.Column("emblem", sa.String(), nullable=False),
        sa.Column("picture", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["club_id"], ["club.id"], name=op.f("fk_crest_club_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_crest")),
        sa.UniqueConstraint("club_id", name=op.f("uq_crest_club_id")),
    )
    op.create_table(
        "cup_edition",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("season_id", sa.Integer(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("format", sa.String(), nullable=False),
        sa.Column("club_ids", sa.String(), nullable=False),
        sa.Column("first_round", sa.Integer(), nullable=False),
        sa.Column("drawn_in", sa.Integer(), nullable=False),
        sa.Column("amateurs", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["season_id"], ["season.id"], name=op.f("fk_cup_edition_season_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_cup_edition")),
        sa.UniqueConstraint("season_id", "key", name=op.f("uq_cup_edition_season_id_key")),
    )
    op.create_table(
        "earlier_record",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("club_id", sa.Integer(), nullable=True),
        sa.Column("club_name", sa.String(), nullable=False),
        sa.Column("tier", sa.Integer(), nullable=False),
        sa.Column("seasons", sa.Integer(), nullable=False),
        sa.Column("played", sa.Integer(), nullable=False),
        sa.Column("won", sa.Integer(), nullable=False),
        sa.Column("drawn", sa.Integer(), nullable=False),
        sa.Column("lost", sa.Integer(), nullable=False),
        sa.Column("goals_for", sa.Integer(), nullable=False),
        sa.Column("goals_against", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["club_id"], ["club.id"], name=op.f("fk_earlier_record_club_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_earlier_record")),
    )
    op.create_table(
        "earlier_goals",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("season_id", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("club_id", sa.Integer(), nullable=False),
        sa.Column("goals", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["club_id"], ["club.id"], name=op.f("fk_earlier_goals_club_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["player.id"], name=op.f("fk_earlier_goals_player_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["season_id"], ["season.id"], name=op.f("fk_earlier_goals_season_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_earlier_goals")),
    )
    with op.batch_alter_table("earlier_goals", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_earlier_goals_player_id"), ["player_id"], unique=False)

    op.create_table(
        "letter_note",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("round_id", sa.Integer(), nullable=False),
        sa.Column("club_id", sa.Integer(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["club_id"], ["club.id"], name=op.f("fk_letter_note_club_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["round_id"], ["round.id"], name=op.f("fk_letter_note_round_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_letter_note")),
        sa.UniqueConstraint("round_id", "club_id", name=op.f("uq_letter_note_round_id_club_id")),
    )
    op.create_table(
        "unrelated_mail",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("round_id", sa.Integer(), nullable=False),
        sa.Column("source", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("address", sa.String(), nullable=False),
        sa.Column("sender", sa.String(), nullable=False),
        sa.Column("subject", sa.String(), nullable=False),
        sa.Column("sent", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["round_id"], ["round.id"], name=op.f("fk_unrelated_mail_round_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_unrelated_mail")),
    )
    with op.batch_alter_table("unrelated_mail", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_unrelated_mail_round_id"), ["round_id"], unique=False)

    op.create_table(
        "taken_mail",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("message_id", sa.Integer(), nullable=True),
        sa.Column("is_answer", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["message_id"], ["message.id"], name=op.f("fk_taken_mail_message_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_taken_mail")),
    )
    with op.batch_alter_table("taken_mail", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_taken_mail_key"), ["key"], unique=False)
        batch_op.create_index(batch_op.f("ix_taken_mail_message_id"), ["message_id"], unique=False)

    op.create_table(
        "todo",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("message_id", sa.Integer(), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("done", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["message_id"], ["message.id"], name=op.f("fk_todo_message_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_todo")),
    )
    with op.batch_alter_table("todo", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_todo_message_id"), ["message_id"], unique=False)

    with op.batch_alter_table("club", schema=None) as batch_op:
        batch_op.add_column(sa.Column("trainer", sa.Boolean(), server_default="0", nullable=False))
        batch_op.add_column(sa.Column("amateurs_of", sa.Integer(), nullable=True))

    with op.batch_alter_table("fixture", schema=None) as batch_op:
        batch_op.add_column(sa.Column("competition", sa.String(), server_default="", nullable=False))
        batch_op.add_column(sa.Column("leg", sa.Integer(), server_default="0", nullable=False))
        batch_op.add_column(sa.Column("ending", sa.String(), server_default="", nullable=False))
        batch_op.add_column(sa.Column("requested", sa.Boolean(), server_default="0", nullable=False))

    with op.batch_alter_table("lot", schema=None) as batch_op:
        batch_op.add_column(sa.Column("second_bid", sa.Integer(), nullable=True))
        batch_op.add_column(sa.Column("reserve", sa.Integer(), server_default="0", nullable=False))

    with op.batch_alter_table("mail_log", schema=None) as batch_op:
        batch_op.add_column(sa.Column("letter", sa.Integer(), server_default="0", nullable=False))
        batch_op.add_column(sa.Column("message_id", sa.String(), server_default="", nullable=False))
        batch_op.add_column(sa.Column("subject", sa.String(), server_default="", nullable=False))
        batch_op.add_column(sa.Column("text", sa.LargeBinary(), nullable=True))

    with op.batch_alter_table("manager", schema=None) as batch_op:
        batch_op.add_column(sa.Column("deputy_email", sa.String(), server_default="", nullable=False))

    with op.batch_alter_table("match_record", schema=None) as batch_op:
        batch_op.add_column(sa.Column("verdicts", sa.String(), server_default="", nullable=False))

    with op.batch_alter_table("message", schema=None) as batch_op:
        batch_op.add_column(sa.Column("codes", sa.String(), server_default="", nullable=False))
        batch_op.add_column(sa.Column("authors", sa.String(), server_default="", nullable=False))

    with op.batch_alter_table("order_section", schema=None) as batch_op:
        batch_op.create_index(
            "ix_order_section_standing",
            ["round_id"],
            unique=False,
            sqlite_where=sa.text("section = 'standing'"),
        )

    with op.batch_alter_table("player", schema=None) as batch_op:
        batch_op.add_column(sa.Column("frozen", sa.Boolean(), server_default="0", nullable=False))
        batch_op.add_column(sa.Column("training_cost", sa.Integer(), nullable=True))
        batch_op.add_column(sa.Column("ceiling", sa.Integer(), nullable=True))
        batch_op.add_column(sa.Column("ageing_loss", sa.Integer(), nullable=True))
        batch_op.add_column(sa.Column("appearance_loss", sa.Integer(), server_default="0", nullable=False))
        batch_op.add_column(sa.Column("trait", sa.String(), server_default="", nullable=False))
        batch_op.add_column(sa.Column("yellows_league", sa.Integer(), server_default="0", nullable=False))
        batch_op.add_column(sa.Column("yellows_cup", sa.Integer(), server_default="0", nullable=False))

    with op.batch_alter_table("tie", schema=None) as batch_op:
        batch_op.add_column(sa.Column("group_number", sa.Integer(), server_default="0", nullable=False))
        batch_op.add_column(sa.Column("third_place", sa.Boolean(), server_default="0", nullable=False))
