"""A manager who uses his page in a browser, and sends what it wrote to the inbox."""

import json

from model.clubs.clubs import clubs
from model.inbox.actions import receive
from model.inbox.mail_message import Mail
from model.inbox.review import review
from model.league.calendar import require_open_round
from model.orders.store import store_order, stored_order
from model.store.league_file import action
from reports.order_page.page import club_page, pages_data


@action("Read orders")
def store(db, club_id, order):
    store_order(db, require_open_round(db).id, club_id, order)


class Club:
    """The first club whose first match is at home."""

    def __init__(self, league):
        self.league = league
        every = {club_id: json.loads(data) for club_id, data in pages_data(league).items()}
        self.id, self.data = next(each for each in every.items() if each[1]["matches"][0]["allowance"])
        self.address = next(club.manager.email for club in clubs(league) if club.id == self.id)

    @property
    def page(self):
        return club_page(pages_data(self.league)[self.id])

    def send(self, text):
        """Returns the order that counts then, after checking that the inbox had nothing to ask or remark."""
        (arrival,) = receive(self.league, [Mail("test", text, self.address)])
        self.review = review(self.league, arrival.message_id)
        assert (self.review.questions, list(self.review.reading.remarks)) == ((), []), (
            self.review.reading.remarks
        )
        return stored_order(self.league, require_open_round(self.league).id, self.id)


class Visitor:
    def __init__(self, browser, address, phone):
        size = {"width": 360, "height": 740} if phone else {"width": 1280, "height": 900}
        context = browser.new_context(viewport=size, has_touch=phone, offline=True, reduced_motion="reduce")
        self.phone, self.troubles, self.page = phone, [], context.new_page()
        self.page.set_default_timeout(20_000)
        self.page.on("pageerror", lambda error: self.troubles.append(str(error)))
        self.page.on("console", lambda message: self.troubles.append(message.text))
        self.page.on("request", lambda r: r.url.startswith("http") and self.troubles.append(r.url))
        self.page.goto(address)

    def control(self, key):
        return self.page.locator(f'[data-key="{key}"]')

    def press(self, *keys):
        for key in keys:
            self.control(key).tap() if self.phone else self.control(key).click()

    def type(self, key, text):
        self.control(key).fill(text)

    def choose(self, key, value):
        self.control(key).select_option(str(value))

    def ids(self, area):
        """The players who are in a row or on the bench, and can be picked."""
        tokens = self.page.locator(f'[data-area="{area}"] .token[aria-disabled="false"]')
        return tokens.evaluate_all("all => all.map(each => Number(each.dataset.key.split('-')[1]))")

    def drag(self, player, target):
        self.page.locator(".pitch").evaluate("pitch => pitch.scrollIntoView()")
        boxes = self.control(f"player-{player}").locator(".shirt").bounding_box(), target.bounding_box()
        start, end = ({"x": box["x"] + 20, "y": box["y"] + 20} for box in boxes)
        points = [start, {"x": start["x"] + 3, "y": start["y"] + 25}, end]
        if self.phone:
            session = self.page.context.new_cdp_session(self.page)
            steps = zip(
                ("touchStart", "touchMove", "touchMove", "touchEnd"),
                [*([p] for p in points), []],
                strict=True,
            )
            for kind, touches in steps:
                if not touches:
                    # A finger that is lifted at speed starts a fling, and Chromium drops the tap that ends one.
                    self.page.wait_for_timeout(200)
                session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        else:
            self.page.mouse.move(**start)
            self.page.mouse.down()
            for point in points[1:]:
                self.page.mouse.move(**point)
            self.page.mouse.up()

    @property
    def order(self):
        return self.page.input_value("textarea#order")

    @property
    def findings(self):
        return "\n".join(self.page.locator("aside .findings li").all_text_contents())

    @property
    def fits_the_screen(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
