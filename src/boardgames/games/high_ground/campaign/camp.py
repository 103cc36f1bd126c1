"""The company between missions: a card for each member, and the tiles of a promotion."""

from functools import partial
from typing import Final, cast

from pygame import Rect

from boardgames.engine.campaign.journey import Option
from boardgames.engine.wording import capitalised
from boardgames.games.high_ground.campaign.company import FALLEN, HP_PER_RANK, RANKS, STANDING, Skill
from boardgames.games.high_ground.campaign.march import March
from boardgames.games.high_ground.view.tokens import draw_stripes
from boardgames.ui.audio import sounds
from boardgames.ui.campaign.art import art_of, draw_emblem
from boardgames.ui.campaign.camp import CARD_GAP, Camp, CampPage
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.widgets.buttons import Action, button

_CARD: Final = (380, 286)
"""The least width of a member's card, and its height."""
_RULES: Final = (
    f"A won mission gives {STANDING} experience to those still standing, and {FALLEN} to the fallen. "
    f"Each promotion gives {HP_PER_RANK} HP and a skill. Changing a skill is free."
)


class CompanyCamp(Camp):
    def action(self) -> Action:
        return Action("Company", lambda: self.app.push(CompanyPage(self.logbook)), "person")

    def draw_option(self, canvas: Canvas, rect: Rect, option: Option) -> None:
        march, room = cast(March, self.logbook.journey), inset(rect, canvas.px(14))
        if not march.waiting or option.key not in march.company.skills:
            return  # Another copy of the program has chosen.
        tag, promotion = march.waiting
        picture = cut_top(room, room.h * 2 // 5, canvas.px(8))
        draw_emblem(canvas, art_of(march.loaded, option.sprite), picture, canvas.accent)
        draw_stripes(canvas, picture.topleft, canvas.px(40), promotion + 1)
        sign = Rect(0, 0, canvas.px(72), canvas.px(72)).move_to(bottomright=picture.bottomright)
        canvas.sprite(_sign_of(march.company.skills[option.key]), sign.center, sign.w)
        canvas.text(option.title, cut_top(room, canvas.px(32), canvas.px(4)), theme.HEADING, align="centre")
        canvas.paragraph(option.words, cut_top(room, canvas.px(48), canvas.px(6)), theme.SMALL, align="centre")
        gains = "\n".join(march.gains(tag, promotion, option.key))
        canvas.box(room, theme.WELL)
        canvas.paragraph(gains, inset(room, canvas.px(8)), theme.LABEL, theme.GOLD, "centre", middle=True)


def _sign_of(skill: Skill) -> str:
    """For what it changes most."""
    signs = {
        "mend": skill.heal,
        "shove": skill.shove,
        "stop": skill.stops,
        "reach": max(skill.farthest, skill.range_per_height),
        "climb": skill.climb,
        "blade": max(skill.attack, -skill.nearest),
        "boot": skill.move,
    }
    return f"high-ground/campaign/skill-{next((sign for sign, gain in signs.items() if gain > 0), 'shield')}"


class CompanyPage(CampPage[March]):
    title = "The company"

    def _teach(self, tag: str, promotion: int, skill: str) -> None:
        self.logbook.change(lambda march: march.carrying(march.taught(tag, promotion, skill)))
        self.sound(sounds.GAIN)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        room, gap, tags = self.body.copy(), canvas.px(CARD_GAP), list(self.journey.joined)
        rules = cut_bottom(room, canvas.text_height(_RULES, room.w, theme.SMALL), canvas.px(6))
        canvas.paragraph(_RULES, rules, theme.SMALL, theme.MUTED, "centre")
        width, height = map(canvas.px, _CARD)
        per_row = max(1, (room.w + gap) // (width + gap))
        self.draw_cards(canvas, room, tags, per_row, height, self._draw_member)

    def _draw_member(self, canvas: Canvas, rect: Rect, tag: str) -> None:
        canvas.box(rect, theme.PANEL, canvas.px(theme.RADIUS), border=theme.BORDER)
        march, room = self.journey, inset(rect, canvas.px(12), canvas.px(10))
        member, career, kind = march.company.members[tag], march.career(tag), march.kind(tag)
        head = cut_top(room, canvas.px(84), canvas.px(4))
        portrait = cut_left(head, head.h, canvas.px(10))
        draw_emblem(canvas, art_of(march.loaded, kind.sprite), portrait, canvas.accent)
        draw_stripes(canvas, portrait.move(-canvas.px(4), 0).topleft, canvas.px(24), career.rank)
        title = cut_top(head, canvas.px(30))
        cut_left(title, canvas.text(member.name, title, theme.HEADING).w + canvas.px(8))
        canvas.text(kind.name, title.move(0, canvas.px(2)), theme.CAPTION, canvas.accent)
        canvas.text(member.about, cut_top(head, canvas.px(24)), theme.SMALL, theme.MUTED)
        self._draw_experience(canvas, head, career.experience, career.rank)
        numbers = f"HP {kind.hp} · Attack {kind.attack} · Armour {kind.armour} · Move {kind.move} · Climb {kind.climb}"
        canvas.text(numbers, cut_top(room, canvas.px(22)), theme.CAPTION)
        traits = "; ".join([f"range {kind.range_text}", *kind.traits])
        canvas.text(capitalised(traits), cut_top(room, canvas.px(22), canvas.px(6)), theme.CAPTION, theme.GOLD)
        for promotion in range(len(member.skills)):
            self._draw_skills(canvas, cut_top(room, canvas.px(39), canvas.px(5)), tag, promotion)

    def _draw_experience(self, canvas: Canvas, room: Rect, experience: int, rank: int) -> None:
        ranks = self.journey.company.ranks
        is_top = rank == len(ranks)
        words = f"{experience} experience" if is_top else f"{experience} of {ranks[rank]} to {RANKS[rank + 1]}"
        canvas.text(words, cut_right(room, canvas.px(140), canvas.px(6)), theme.CAPTION, theme.MUTED, "right")
        bar = Rect(0, 0, room.w, canvas.px(9)).move_to(center=room.center)
        canvas.bar(bar, 1 if is_top else experience / ranks[rank], theme.GOLD)

    def _draw_skills(self, canvas: Canvas, room: Rect, tag: str, promotion: int) -> None:
        march = self.journey
        offer, chosen = march.company.members[tag].skills[promotion], march.career(tag).skills
        is_earned, badge = promotion < len(chosen), cut_left(room, canvas.px(24), canvas.px(8))
        draw_stripes(canvas, (badge.x, badge.centery - badge.w / 2), badge.w, promotion + 1, 1 if is_earned else 0.3)
        for key, place in zip(offer, columns(room, len(offer), canvas.px(6)), strict=True):
            skill, is_chosen = march.company.skills[key], is_earned and chosen[promotion] == key
            action = Action(
                skill.name,
                partial(self._teach, tag, promotion, key),
                "check" if is_chosen else "" if is_earned else "lock",
                enabled=is_earned,
                selected=is_chosen,
                tip="\n".join(filter(None, (skill.text, *march.gains(tag, promotion, key)))),
                key=(tag, promotion, key),
            )
            button(canvas, place, action)
