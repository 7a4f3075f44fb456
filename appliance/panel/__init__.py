"""What passes between the game and the hardware: keys one way, frames the other."""
