"""Second format."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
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
        batch_op.add_column(sa.Column("amateurs_of", sa.Integer(), nullable=True))

    with op.batch_alter_table("fixture", schema=None) as batch_op:
        batch_op.add_column(sa.Column("competition", sa.String(), server_default="", nullable=False))
        batch_op.add_column(sa.Column("leg", sa.Integer(), server_default="0", nullable=False))
        batch_op.add_column(sa.Column("ending", sa.String(), server_default="", nullable=False))

    with op.batch_alter_table("manager", schema=None) as batch_op:
        batch_op.add_column(sa.Column("deputy_email", sa.String(), server_default="", nullable=False))

    with op.batch_alter_table("match_record", schema=None) as batch_op:
        batch_op.add_column(sa.Column("verdicts", sa.String(), server_default="", nullable=False))

    with op.batch_alter_table("message", schema=None) as batch_op:
        batch_op.add_column(sa.Column("codes", sa.String(), server_default="", nullable=False))
        batch_op.add_column(sa.Column("authors", sa.String(), server_default="", nullable=False))

    with op.batch_alter_table("tie", schema=None) as batch_op:
        batch_op.add_column(sa.Column("group_number", sa.Integer(), server_default="0", nullable=False))
        batch_op.add_column(sa.Column("third_place", sa.Boolean(), server_default="0", nullable=False))
