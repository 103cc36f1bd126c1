from boardgames.ui.drawing.layout import columns
from boardgames.ui.match.parts import BoardView, Controller, PanelCard, Parts


class Hand(Controller):
    def spots(self):
        return ["heap", "1", "2"]

    def rect_of(self, spot):
        return columns(self.area, 3)[self.spots().index(spot)]

    def can_lift(self, spot):
        return self.stage.my_turn and spot == "heap"

    def targets(self, source):
        return self.rules.legal_moves(self.view)

    def drop(self, source, target, released_at):
        self.play(target)

    def prompt(self):
        return "Drag the heap onto the number of stones to take."


class Table(BoardView):
    def __init__(self, stage, hand):
        super().__init__(stage)
        self.hand = hand

    def arrange(self, canvas, area):
        self.hand.area = area

    def draw(self, canvas):
        for spot, words in zip(self.hand.spots(), (f"{self.stage.shown.left} left", "1", "2"), strict=True):
            canvas.mark(words, self.hand.rect_of(spot).center, canvas.px(40))


def parts(stage):
    hand = Hand(stage)
    return Parts(Table(stage, hand), hand, PanelCard(stage))
