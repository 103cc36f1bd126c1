"""A cup: a run of games at one table, with a running score and a champion."""
