"""What is kept between restarts."""
