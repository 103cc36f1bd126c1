"""A terrain in a few words, from its own numbers."""

from boardgames.games.laser_chess.terrain import LaserTerrain


def describe_terrain(terrain: LaserTerrain) -> str:
    health, cost = terrain.health or 0, terrain.cost or 1
    turn = "east" if terrain.shots == "mirror-right" else "west"
    sentences = (
        terrain.blocks and "No piece can enter it.",
        terrain.deadly and "No piece will enter it, and one that is pushed in is destroyed.",
        terrain.is_open and cost > 1 and f"Entering it takes {cost} squares of a move.",
        health and f"A piece on it {'regains' if health > 0 else 'loses'} {abs(health)} at each round's end.",
        terrain.shots == "stop" and "It stops shots.",
        terrain.is_mirror and f"It turns a straight shot, north to {turn}, and stops any other.",
    )
    return " ".join(sentence for sentence in sentences if sentence) or "It has no effect."
