# The texts of the full screen. They are messages like those of messages.yaml, and a world replaces any of them under
# its own `messages`.
ending_won: "YOU WIN"
ending_lost: "THE END"
