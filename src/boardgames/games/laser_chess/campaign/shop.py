"""The salvage shop. Whatever is bought can be sold back for the same price."""

from collections.abc import Sequence
from functools import partial
from typing import Final, cast

from pygame import Rect

from boardgames.engine.wording import capitalised
from boardgames.games.laser_chess.campaign.expedition import Expedition
from boardgames.games.laser_chess.campaign.file import UPGRADES, Bought, Offer, Upgrade
from boardgames.games.laser_chess.campaign.refits import Refit, refitted
from boardgames.games.laser_chess.kinds import Attack, KindSpec, Movement
from boardgames.games.laser_chess.manual import describe_attack, describe_behaviour, describe_move
from boardgames.games.laser_chess.pieces import kind_of
from boardgames.ui.audio import sounds
from boardgames.ui.campaign.art import art_of, draw_emblem
from boardgames.ui.campaign.camp import Camp, CampPage
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from boardgames.ui.drawing.theme import Colour, Style
from boardgames.ui.widgets.buttons import Action, button, leading_icon

_ICONS: Final = {"pieces": "person", "health": "heart", "power": "sword"}
_CARD_HEIGHT: Final = 540
_ROW_HEIGHT: Final = 88
_LEAST_ABOVE_ROWS: Final = 170


class LaserCamp(Camp):
    def action(self) -> Action | None:
        """Not before there is anything to do there."""
        expedition = cast(Expedition, self.logbook.journey)
        label = f"Shop: {expedition.unspent} salvage"
        shop = Action(label, lambda: self.app.push(Shop(self.logbook)), "shield", key="Shop")
        is_free = any(offer.has_free_upgrades for offer in expedition.campaign.squad.values())
        return shop if expedition.earned or is_free else None


def draw_salvage(
    canvas: Canvas, rect: Rect, words: str, style: Style = theme.LABEL, colour: Colour = theme.GOLD
) -> None:
    """Words after the salvage sign, in the middle of `rect`."""
    side, gap = min(rect.h, round(canvas.font_size(style) * 1.15)), canvas.px(5)
    room = centred((min(rect.w, side + gap + canvas.text_width(words, style) + 1), rect.h), rect.center)
    canvas.sprite("laser-chess/campaign/salvage", cut_left(room, side, gap).center, side)
    canvas.text(words, room, style, colour)


def _upgrades_of(offer: Offer) -> list[Upgrade]:
    return [upgrade for upgrade in UPGRADES if upgrade == "pieces" or offer.prices(upgrade)]


def _describe(name: str, spec: KindSpec, refit: Refit) -> str:
    kind = kind_of(name, refitted(spec, [refit]))
    sentences = (
        refit.move != Movement() and describe_move(kind),
        refit.attack != Attack() and describe_attack(kind),
        refit.armour and describe_behaviour(kind),
    )
    return " ".join(sentence for sentence in sentences if sentence)


class Shop(CampPage[Expedition]):
    title = "Salvage shop"

    def header_actions(self) -> Sequence[Action]:
        has_bought = bool(self.journey.loadout)
        return [
            Action("Sell all", partial(self._keep, {}), "undo", enabled=has_bought),
            *super().header_actions(),
        ]

    def _keep(self, loadout: dict[str, Bought]) -> None:
        self.logbook.change(lambda expedition: expedition.equipping(loadout))

    def _trade(self, name: str, upgrade: Upgrade, change: int) -> None:
        self._keep(self.journey.traded(name, upgrade, change))
        self.sound(sounds.GAIN if change > 0 else sounds.UNDO)

    def _refit(self, name: str, refit: str) -> None:
        self.sound(sounds.UNDO if refit in self.journey.fitted(name) else sounds.GAIN)
        self._keep(self.journey.refitting(name, refit))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        expedition, room, gap = self.journey, self.body.copy(), canvas.px(12)
        purse = cut_top(room, canvas.px(52), gap)
        canvas.box(purse, theme.WELL, border=theme.BORDER)
        draw_salvage(canvas, cut_left(purse, canvas.px(220)), f"{expedition.unspent} to spend", theme.HEADING)
        promise = "Sell anything back for what you paid, at any time. Lost pieces are rebuilt for free."
        canvas.paragraph(promise, inset(purse, gap, 0), theme.SMALL, theme.MUTED, "right", middle=True)

        names = list(expedition.campaign.squad)
        offers = expedition.campaign.squad.values()
        slots = max(len(_upgrades_of(offer)) + len(offer.refits) for offer in offers)
        least = canvas.px(_LEAST_ABOVE_ROWS + slots * _ROW_HEIGHT)
        per_row, height = min(len(names), 5 if canvas.wide else 3), max(least, min(room.h, canvas.px(_CARD_HEIGHT)))
        self.draw_cards(canvas, room, names, per_row, height, partial(self._draw_card, slots=slots))

    def _draw_card(self, canvas: Canvas, rect: Rect, name: str, slots: int) -> None:
        expedition = self.journey
        campaign, room = expedition.campaign, inset(rect, canvas.px(12))
        sprite = art_of(expedition.loaded, str(campaign.pieces[name].sprite))
        canvas.box(rect, theme.PANEL, canvas.px(theme.RADIUS), border=theme.BORDER)
        shelf = cut_bottom(room, canvas.px(slots * _ROW_HEIGHT - 6), canvas.px(6))
        picture = cut_top(room, max(canvas.px(56), min(canvas.px(124), room.h - canvas.px(114))))
        title = cut_top(room, canvas.px(34))
        if not expedition.is_on_sale(name):
            canvas.sprite(sprite, picture.center, picture.h * 0.9, tint=theme.INK)
            canvas.icon("lock", title.center, canvas.px(26), theme.MUTED)
            after = campaign.mission(campaign.squad[name].after)
            words = f"On sale once you have won {expedition.name(after)}." if after else ""
            canvas.paragraph(words, inset(room.union(shelf), 0, canvas.px(8)), theme.SMALL, theme.MUTED, "centre")
            return
        kind = kind_of(name, campaign.upgraded(name, expedition.loadout))
        draw_emblem(canvas, sprite, picture, self.accent)
        canvas.text(name.capitalize(), title, theme.HEADING, align="centre")
        values = {"pieces": campaign.headcount(name, expedition.loadout), "health": kind.hp, "power": kind.power}
        places = iter(rows(shelf, max(1, slots), canvas.px(6)))
        for upgrade in _upgrades_of(campaign.squad[name]):
            self._draw_counter(canvas, next(places), expedition, name, upgrade, values[upgrade])
        for refit in campaign.squad[name].refits:
            self._draw_refit(canvas, next(places), expedition, name, refit)
        canvas.paragraph(f"{describe_move(kind)} {describe_attack(kind)}", room, theme.SMALL, theme.MUTED, "centre")

    def _draw_refit(self, canvas: Canvas, rect: Rect, expedition: Expedition, name: str, key: str) -> None:
        campaign, is_fitted = expedition.campaign, key in expedition.fitted(name)
        refit, room = campaign.squad[name].refits[key], inset(rect, canvas.px(11), canvas.px(6))
        canvas.box(rect, theme.WELL, border=theme.GOOD if is_fitted else None)
        top = cut_top(room, canvas.px(32), canvas.px(1))
        if not expedition.is_on_sale(name, key):
            canvas.icon("lock", cut_right(top, canvas.px(24)).center, canvas.px(18), theme.MUTED)
            canvas.text(capitalised(key), top, theme.LABEL, theme.MUTED)
            canvas.paragraph(f"Win {expedition.name(campaign.mission(refit.after))}.", room, theme.SMALL, theme.MUTED)
            return
        can_fit, trade = expedition.can_fit(name, key), partial(self._refit, name, key)
        sell = Action(f"Sell {name} {key}", trade, "minus", icon_only=True)
        buy = Action(f"Buy {name} {key}", trade, "plus", enabled=can_fit, primary=True, icon_only=True)
        button(canvas, cut_right(top, canvas.px(40)).move(canvas.px(4), 0), sell if is_fitted else buy)
        if not is_fitted:
            price = cut_right(top, canvas.px(38))
            draw_salvage(canvas, price, str(refit.price), colour=theme.GOLD if can_fit else theme.MUTED)
        canvas.text(capitalised(key), top, theme.LABEL, theme.GOOD if is_fitted else theme.TEXT)
        canvas.paragraph(refit.text or _describe(name, campaign.pieces[name], refit), room, theme.SMALL, theme.MUTED)

    def _draw_counter(
        self, canvas: Canvas, rect: Rect, expedition: Expedition, name: str, upgrade: Upgrade, value: int
    ) -> None:
        canvas.box(rect, theme.WELL)
        room, steps = inset(rect, canvas.px(7), canvas.px(6)), expedition.steps(name, upgrade)
        trade = cut_bottom(room, canvas.px(36), canvas.px(2))
        room = inset(room, canvas.px(4), 0)
        leading_icon(canvas, room, _ICONS[upgrade], theme.MUTED, size=18, gap=7)
        shown = cut_right(room, canvas.px(36))
        canvas.text(str(value), shown, theme.HEADING, theme.GOOD if steps else theme.TEXT, "right")
        canvas.text(upgrade.capitalize(), room, theme.LABEL)

        price, step = expedition.price(name, upgrade), partial(self._trade, name, upgrade)
        sell = Action(f"Sell {name} {upgrade}", partial(step, -1), "minus", enabled=steps > 0, icon_only=True)
        can_buy = expedition.can_buy(name, upgrade)
        buy = Action(f"Buy {name} {upgrade}", partial(step, 1), "plus", enabled=can_buy, primary=True, icon_only=True)
        button(canvas, cut_left(trade, canvas.px(44), canvas.px(4)), sell)
        button(canvas, cut_right(trade, canvas.px(44), canvas.px(4)), buy)
        if price is None:
            canvas.text("Sold out", trade, theme.SMALL, theme.MUTED, "centre")
        else:
            draw_salvage(canvas, trade, str(price), colour=theme.GOLD if can_buy else theme.MUTED)
