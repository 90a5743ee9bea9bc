"""The PDF renderer. Importing `reports.render.pdf.book` loads reportlab."""
