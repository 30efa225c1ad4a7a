"""What is offered as actions and over the websocket."""
