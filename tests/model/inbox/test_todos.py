from model.inbox import actions as inbox
from model.inbox.mail_message import Mail
from model.inbox.messages import Decision
from model.inbox.todos import open_todos, tick_todo
from model.league.settings import league_info
from model.orders.parser.notes import for_later
from model.rounds.close import play_round
from tests.model.inbox.posting import Manager


def texts(league):
    return [todo.text for todo in open_todos(league)]


def test_a_message_to_the_gm_stands_across_rounds_until_it_is_ticked(league):
    tom = Manager(league)
    tom.send("Message: I am moving house")
    play_round(league)
    (todo,) = open_todos(league)
    assert (todo.club, todo.text) == (tom.club.name, "I am moving house")
    tick_todo(league, todo.id)
    assert texts(league) == []
    league.undo()
    assert open_todos(league) == [todo]


def test_a_ticked_message_does_not_come_back_when_its_order_is_read_again(league):
    message = Manager(league).send("Message: Hello")
    tick_todo(league, open_todos(league)[0].id)
    inbox.read_again(league, message.id)
    assert texts(league) == []


def test_any_line_can_be_put_on_the_list_and_leaves_it_with_its_order(league):
    message = Manager(league).send("Train: Xyzzy")
    inbox.accept_choice(league, message.id, for_later(2, "Train: Xyzzy"))
    assert texts(league) == ["Train: Xyzzy"]
    inbox.decide(league, message.id, Decision.DISCARD)
    assert texts(league) == []


def test_the_leagues_name_is_known_in_a_subject_and_other_words_go_on_the_list(league):
    tom = Manager(league)
    for player, tag in zip(tom.players, (league_info(league).name, "Just for a look"), strict=False):
        inbox.receive(league, [Mail("test", tom.text(f"Train: {player.name}"), subject=f"[{tag}] Order")])
    assert texts(league) == ["[Subject: [Just for a look] Order]"]
