"""Looks through a workbook before calamine reads it, for two things that calamine does not do.

It allocates the whole rectangle of a sheet, so one far cell in a tiny file could use up all memory.
It also reports error cells and formulas without a value as empty, which would be a silent misreading.
"""
