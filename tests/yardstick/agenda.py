"""To-do lists and calendars."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from devices import Device
from homeassistant.components import calendar, todo
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now
from moments import moment, seconds

OPEN, DONE = todo.TodoItemStatus.NEEDS_ACTION, todo.TodoItemStatus.COMPLETED


class TodoList(Device, todo.TodoListEntity):
    """Its value is an item to add, and its setting `done` one to tick off."""

    observed = False
    initial = ""

    def equip(self) -> None:
        feature = todo.TodoListEntityFeature
        self.write(
            todo_items=[todo.TodoItem(text, ulid_now(), OPEN) for text in self.spec.get("items", ())],
            supported_features=feature.CREATE_TODO_ITEM | feature.UPDATE_TODO_ITEM | feature.DELETE_TODO_ITEM,
        )

    def attributes_for(self, value: str) -> dict[str, Any]:
        return {"todo_items": [*self.todo_items, todo.TodoItem(value, ulid_now(), OPEN)]} if value else {}

    def adjust(self, setting: str, value: str) -> None:
        if setting != "done":
            raise ValueError(f"a list has no {setting}")
        ticked = [replace(i, status=DONE) if value.casefold() in i.summary.casefold() else i for i in self.todo_items]
        self.write(todo_items=ticked)

    async def async_create_todo_item(self, item: todo.TodoItem) -> None:
        self.record("lists", self.entity_id, item.summary)
        self.put(item.summary)

    async def async_update_todo_item(self, item: todo.TodoItem) -> None:
        if item not in self.todo_items:
            self.record("ticks" if item.status == DONE else "lists", self.entity_id, item.summary)
        self.write(todo_items=[item if old.uid == item.uid else old for old in self.todo_items])

    async def async_delete_todo_items(self, uids: list[str]) -> None:
        for item in self.todo_items:
            if item.uid in uids:
                self.record("unlists", self.entity_id, item.summary)
        self.write(todo_items=[item for item in self.todo_items if item.uid not in uids])


class Calendar(Device, calendar.CalendarEntity):
    """Its value is an event to add: "Dentist at tue 15:00", "Party at 19:00 for 4h" or "Bins on tue"."""

    observed = False
    initial = ""

    def equip(self) -> None:
        self.events: list[calendar.CalendarEvent] = []

    def attributes_for(self, value: str) -> dict[str, Any]:
        if timed := re.fullmatch(r"(.+) at (.+?)(?: for (\w+))?", value):
            start = moment(self.hass, timed[2])
            self.events.append(calendar.CalendarEvent(start, start + timedelta(0, seconds(timed[3] or "1h")), timed[1]))
        elif value:
            summary, day = value.rsplit(" on ", 1)
            date = moment(self.hass, f"{day} 23:59").date()
            self.events.append(calendar.CalendarEvent(date, date + timedelta(days=1), summary))
        self.events.sort(key=lambda event: event.start_datetime_local)
        return {}

    @property
    def event(self) -> calendar.CalendarEvent | None:
        return next((event for event in self.events if event.end_datetime_local > dt_util.now()), None)

    async def async_get_events(self, _: Any, start_date: datetime, end_date: datetime) -> list[calendar.CalendarEvent]:
        return [e for e in self.events if e.start_datetime_local < end_date and e.end_datetime_local > start_date]
