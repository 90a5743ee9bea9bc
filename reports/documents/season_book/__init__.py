"""The chapters of the season book, which `reports.documents.season_review` puts together."""
