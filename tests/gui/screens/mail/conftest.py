from tests.reports.mail.post_office import make_league, office, open_post_office, ring, typeset_once

__all__ = ["make_league", "office", "open_post_office", "ring", "typeset_once"]
