"""From text to tagged spans: names, numbers, times and known words."""
