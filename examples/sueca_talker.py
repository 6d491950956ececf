#!/usr/bin/env python3
"""Plays Sueca by its events, and talks in the table's chat. Usage: sueca_talker.py URL CODE [NAME]"""

import json
import sys
import uuid
from collections.abc import Iterator
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]

RANKS = "23456JQK7A"  # from the lowest
KINDS = "started,trump,played,trick_won,next_player,deal_scored,over"
CONFLICT, TOO_FAST = 409, 429


class Seat:
    def __init__(self, url: str, code: str, name: str) -> None:
        self.table = f"{url.rstrip('/')}/api/tables/{code}/"
        self.headers: dict[str, str] = {}
        joined = self.call("seats", {"name": name})
        self.headers["Authorization"] = f"Bearer {joined['token']}"
        self.number: int = joined["seat"]
        # At a table with real cards, a program has its own scanned and plays them on screen.
        self.send("commands", {"command": "set_remote", "seat": self.number, "remote": True})

    def call(self, path: str, body: Json | None = None) -> Json:
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(self.table + path, data, self.headers)) as response:
            answer: Json = json.load(response)
            return answer

    def send(self, path: str, body: Json) -> None:
        """A move that comes too late, or one remark too many, is no reason to leave the table."""
        try:
            self.call(path, {"id": str(uuid.uuid4()), **body})
        except HTTPError as refusal:
            if refusal.code not in (CONFLICT, TOO_FAST):
                raise

    def say(self, message: str) -> None:
        self.send("commands", {"command": "chat", "message": message})

    def events(self) -> Iterator[Json]:
        version = 0
        while True:
            news = self.call(f"events?after={version}&kinds={KINDS}")
            version = news["version"]
            yield from news["events"]


def choose(actions: list[Json], trick: list[str], trump: str) -> Json:
    """The lowest card that takes the trick so far, or else the lowest card. A leader plays its highest."""
    plays = sorted(
        (each for each in actions if "card" in each), key=lambda play: RANKS.index(play["card"][0])
    )
    if not plays or not trick:
        return (plays or actions)[-1]

    def strength(card: str) -> tuple[bool, bool, int]:
        return card[1] == trump, card[1] == trick[0][1], RANKS.index(card[0])

    best = max(map(strength, trick))
    return next((play for play in plays if strength(play["card"]) > best), plays[0])


def play(seat: Seat) -> None:
    team = seat.number % 2
    trump = ""
    trick: list[str] = []
    for event in seat.events():
        match event["kind"]:
            case "started":
                seat.say("Good luck, everyone.")
            case "trump":
                trump, trick = event["suit"], []
            case "played":
                trick.append(event["card"])
            case "trick_won":
                trick = []
                if event["team"] == team and event["points"] >= 20:
                    seat.say(f"{event['points']} points for us!")
            case "next_player" if event["seat"] == seat.number:
                actions = [each for each in seat.call("view")["actions"] if each["prompt"] == event["prompt"]]
                if actions:
                    seat.send("actions", {"action": choose(actions, trick, trump)})
            case "deal_scored":
                seat.say(f"We have {event[f'score{team}']}, and they have {event[f'score{1 - team}']}.")
            case "over":
                seat.say("We won. Thank you!" if event["winners"] >> seat.number & 1 else "Well played.")
                return


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    own = Seat(sys.argv[1], sys.argv[2], sys.argv[3] if len(sys.argv) == 4 else "Emys")
    print(f"Sitting in seat {own.number}.", flush=True)
    play(own)
