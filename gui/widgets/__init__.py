"""The parts that screens are built from. Each shows users' text as text, never as markup."""
