"""The PDF renderer. Importing `reports.render.pdf.document` loads reportlab."""
