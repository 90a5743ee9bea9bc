"""The rules of the games, as pure functions over frozen values.

A code in brackets, such as (R3), is the number of a rule in the manual's pages on the rules.
"""
