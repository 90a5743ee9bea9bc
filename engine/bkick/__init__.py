"""B-KICK, the football game for programs. It shares no rule with United.

Points and vectors are complex numbers, `x + yj`. The centre spot is 0, and home attacks towards +x.
"""
