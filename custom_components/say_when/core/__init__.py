"""Understanding and writing automations. Nothing here imports Home Assistant or holds English."""
