"""The classic machine once more, by brute force and sharing no code with the real one.

A board is {(file, rank): (letter, hp)}, counted from 0.
"""

from math import dist, inf

STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, -1), (-1, 1)]
AROUND = STRAIGHT + DIAGONAL
LEAPS = [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)]
MOVES = {"G": (STRAIGHT, 1), "J": (LEAPS, 1), "T": (AROUND, 3), "N": (AROUND, 1), "C": ([(-1, 0), (1, 0)], 1)}
ATTACKS = {"G": (DIAGONAL, 7), "J": (STRAIGHT, 1), "T": (STRAIGHT, 7), "D": (DIAGONAL, 7), "N": (AROUND, 1)}
POWER = {"G": 1, "J": 2, "T": 2, "D": 1, "N": 2}


def name(square):
    return "abcdefgh"[square[0]] + str(square[1] + 1)


def order(square):
    return square[1], square[0]


def seen(board, square, directions, reach):
    for across, up in directions:
        for distance in range(1, reach + 1):
            there = square[0] + across * distance, square[1] + up * distance
            if not (0 <= there[0] < 8 and 0 <= there[1] < 8):
                break
            yield there
            if there in board:
                break


def free(board, square, letter):
    return [there for there in seen(board, square, *MOVES[letter]) if there not in board]


def squad(board):
    return [square for square, (letter, _) in board.items() if letter in "GJT"]


def victims(board, square, letter):
    return [there for there in seen(board, square, *ATTACKS[letter]) if there in squad(board)]


def moved(board, start, end):
    return {end if square == start else square: piece for square, piece in board.items()}


def hit(board, targets, power):
    wounded = {square: (letter, hp - power * (square in targets)) for square, (letter, hp) in board.items()}
    return {square: piece for square, piece in wounded.items() if piece[1] > 0}


def steps_to_contact(board, start):
    others = {square: piece for square, piece in board.items() if square != start}
    frontier, visited, steps = {start}, {start}, 0
    while frontier:
        if any(victims(others, square, "N") for square in frontier):
            return steps
        frontier = {there for square in frontier for there in free(others, square, "N")} - visited
        visited |= frontier
        steps += 1
    return inf


def dreadnought_square(board, square):
    def rank(there):
        after = moved(board, square, there)
        nearest = min(dist(there, enemy) for enemy in squad(board))
        return -len(victims(after, there, "N")), steps_to_contact(after, there), round(nearest, 9), order(there)

    return min(free(board, square, "N"), key=rank, default=square)


def danger(board, square):
    total = 0
    for start in squad(board):
        letter = board[start][0]
        stands = [start, *free(board, start, letter)]
        if any(square in seen(moved(board, start, stand), stand, *ATTACKS[letter]) for stand in stands):
            total += POWER[letter]
    return total


def command_square(board, square):
    def rank(there):
        return danger(moved(board, square, there), there), there != square, abs(there[0] - 3.5)

    return min([square, *free(board, square, "C")], key=rank)


def drone_square(board, square):
    ahead = square[0], square[1] - 1
    return square if ahead in board else ahead


def turn(board):
    for letter, choose in (("D", drone_square), ("N", dreadnought_square), ("C", command_square)):
        for square in sorted((square for square in board if board[square][0] == letter), key=order):
            there = choose(board, square)
            if there != square:
                board = moved(board, square, there)
                yield f"{name(square)}-{name(there)}"
            if letter == "D" and there[1] == 0:
                return
            targets = victims(board, there, letter) if letter != "C" else []
            if targets and letter == "D":
                targets = [
                    min((board[target][1], dist(there, target), order(target), target) for target in targets)[-1]
                ]
                yield f"{name(there)}x{name(targets[0])}"
            elif targets:
                yield f"{name(there)}*"
            board = hit(board, targets, POWER.get(letter, 0))
            if not squad(board):
                return
    yield "end"
